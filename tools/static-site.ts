/** Writes a site into a folder, for any static host. */
import { hash } from "node:crypto";
import { accessSync, constants, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Files } from "./server";
import { UserError } from "./user-error";

/** Holds the digest of each file that was written, by name. Only a file that is still as written may be replaced. */
const LIST = ".rubble-files.json";

/** Throws a UserError if the folder cannot be written, or a file of somebody's own has one of these names. */
export function checkSite(folder: string, names: Iterable<string>): void {
  inFolder(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    const written = listIn(folder);
    for (const name of names) {
      const path = join(folder, name);
      const found = lstatSync(path, { throwIfNoEntry: false });
      if (found && !(found.isFile() && hash("sha256", readFileSync(path)) === written[name])) throw inTheWay(path);
    }
  });
}

/** Writes nothing unless `checkSite` passes. */
export function writeSite(folder: string, files: Files): void {
  checkSite(folder, files.keys());
  inFolder(folder, () => {
    const written = listIn(folder);
    for (const [name, content] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
      written[name] = hash("sha256", content);
      writeFileSync(join(folder, LIST), JSON.stringify(written));
    }
  });
}

function inFolder(folder: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot write to the folder "${folder}": ${(error as Error).message}.`, { cause: error });
  }
}

function listIn(folder: string): Record<string, string> {
  const path = join(folder, LIST);
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (found && !found.isFile()) throw inTheWay(path);
  return found ? { ...JSON.parse(readFileSync(path, "utf8")) } : {};
}

function inTheWay(path: string): UserError {
  return new UserError(
    `--web would overwrite ${path}, which is not as Rubble wrote it. Move it, or choose another folder.`,
  );
}
