import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Makes `to` a copy of the file or folder `from`, writing only what differs, so that make rebuilds only that.
 * Contents decide, because npm gives every file of every version of a package the same date.
 */
export function mirror(from: string, to: string): void {
  if (statSync(from).isFile()) {
    const bytes = readFileSync(from);
    if (!existsSync(to) || !bytes.equals(readFileSync(to))) writeFileSync(to, bytes);
    return;
  }
  const names = readdirSync(from).filter((name) => !name.startsWith(".") && name !== "node_modules");
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(to)) if (!names.includes(name)) rmSync(join(to, name), { recursive: true });
  for (const name of names) mirror(join(from, name), join(to, name));
}
