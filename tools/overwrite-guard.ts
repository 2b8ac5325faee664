import { lstatSync, readlinkSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, sep } from "node:path";
import { UserError } from "./user-error";

/** Their usual file systems take two spellings of a name for one file. */
const IGNORES_CASE = process.platform === "darwin" || process.platform === "win32";

/**
 * Call before anything is written. Throws a UserError if an output is one of the inputs, or another of the outputs,
 * under any name. `outputs` are by what the user calls them, such as "--png". Absent paths are passed over.
 */
export function guardOutputs(
  outputs: Readonly<Record<string, string | undefined>>,
  inputs: Iterable<string | undefined>,
): void {
  const taken = new Map<string | undefined, string>();
  for (const path of inputs) if (path !== undefined) taken.set(identityOf(path), `${path}, which this run reads`);
  for (const [name, path] of Object.entries(outputs)) {
    const identity = path === undefined ? undefined : identityOf(path);
    if (identity === undefined) continue;
    const victim = taken.get(identity);
    if (victim) throw new UserError(`${name} would overwrite ${victim}. Choose another name.`);
    taken.set(identity, `${path}, which ${name} writes`);
  }
}

/**
 * The same for any two paths that lead to one file, even one that is yet to be made. Undefined where nothing can be
 * overwritten: a device, a pipe, or a path that the system refuses, as it will again when it is opened.
 */
function identityOf(path: string): string | undefined {
  let stats;
  try {
    stats = statSync(path, { bigint: true });
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? identityToBe(path) : undefined;
  }
  return stats.isFile() || stats.isDirectory() ? `${stats.dev}:${stats.ino}` : undefined;
}

function identityToBe(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    const target = readlinkSync(path);
    // Not join(), which would fold a ".." that follows a linked folder.
    return identityOf(isAbsolute(target) ? target : folder + sep + target);
  }
  const parent = identityOf(folder);
  return parent && `${parent}/${IGNORES_CASE ? basename(path).toLowerCase() : basename(path)}`;
}
