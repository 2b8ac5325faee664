import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { packagePath } from "../paths";
import { UserError } from "../user-error";

const ENTRY = "game.ts";

/** The source of each module that a game may name. */
export const LIBRARY: Readonly<Record<string, string>> = {
  rubble: packagePath("src/library.ts"),
  "rubble/art": packagePath("src/kit/art/index.ts"),
  "rubble/testing": packagePath("src/testing.ts"),
};

/** The absolute path of the file that declares the game in a folder. */
export function entryIn(folder: string): string {
  const isEntry = basename(folder) === ENTRY && statSync(folder, { throwIfNoEntry: false })?.isFile();
  const entry = join(isEntry ? dirname(folder) : folder, ENTRY);
  const refuse = (cause: string): never => {
    throw new UserError(`${cause}. "rubble new DIR" starts a game.`);
  };
  if (!existsSync(folder)) refuse(`there is no folder ${folder}`);
  if (!existsSync(entry)) refuse(`${folder} holds no ${ENTRY}`);
  return isOwn(realpathSync(entry)) ? realpathSync(entry) : refuse(`${folder} is among Rubble's own sources`);
}

/** Whether a source file is the game's, and not Rubble's. */
export function isOwn(file: string): boolean {
  return !["src", "hal", "tools"].some((part) => file.startsWith(packagePath(part) + sep));
}

/** Whether a file or folder of this name is none of a game's, though it is in its folder. */
export function isSkipped(name: string): boolean {
  return name === "node_modules" || name.startsWith(".");
}
