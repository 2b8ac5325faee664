import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Makes `to` a copy of the file or folder `from`, writing only what differs, so that make rebuilds only that.
 * Contents decide, because npm gives every file of every version of a package the same date.
 */
export function mirror(from: string, to: string): void {
  if (statSync(from).isFile()) return update(to, readFileSync(from));
  const names = readdirSync(from);
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(to)) if (!names.includes(name)) rmSync(join(to, name), { recursive: true });
  for (const name of names) mirror(join(from, name), join(to, name));
}

export function update(file: string, bytes: Buffer): void {
  if (!existsSync(file) || !bytes.equals(readFileSync(file))) writeFileSync(file, bytes);
}
