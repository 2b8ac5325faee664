import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripTypesAndArt } from "./strip-art.mjs";

/**
 * Makes `to` a copy of the file or folder `from`, writing only what differs, so that make rebuilds only that.
 * Contents decide, because npm gives every file of every version of a package the same date.
 * TypeScript becomes JavaScript on the way, which spares mcconfig from starting Node for each module.
 */
export function mirror(from: string, to: string): void {
  if (statSync(from).isFile()) {
    const bytes = readFileSync(from);
    return update(to, from.endsWith(".ts") ? Buffer.from(stripTypesAndArt(bytes, from).code) : bytes);
  }
  const names = readdirSync(from).filter((name) => !name.endsWith(".d.ts"));
  const copies = names.map((name) => name.replace(/\.ts$/, ".js"));
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(to)) if (!copies.includes(name)) rmSync(join(to, name), { recursive: true });
  names.forEach((name, at) => mirror(join(from, name), join(to, copies[at])));
}

export function update(file: string, bytes: Buffer): void {
  if (!existsSync(file) || !bytes.equals(readFileSync(file))) writeFileSync(file, bytes);
}
