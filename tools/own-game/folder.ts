/** What a game's folder holds, and what its files may import. */
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { packagePath } from "../paths";
import { UserError } from "../user-error";

export const ENTRY = "game.ts";

/** The source of each module that a game may name. */
export const LIBRARY: Readonly<Record<string, string>> = {
  rubble: packagePath("src/library.ts"),
  "rubble/art": packagePath("src/kit/art/index.ts"),
  "rubble/testing": packagePath("src/testing.ts"),
};

/** How a game's types are checked, as a tsconfig.json gives it. A board has neither a DOM nor Node. */
export const COMPILER_OPTIONS = {
  target: "es2023",
  lib: ["es2023"],
  types: [],
  module: "preserve",
  strict: true,
  isolatedModules: true,
  allowJs: true,
  allowImportingTsExtensions: true,
  noEmit: true,
  paths: Object.fromEntries(Object.entries(LIBRARY).map(([name, file]) => [name, [file]])),
};

/** The absolute path of the file that declares the game in each folder. A folder that is given twice counts once. */
export function entriesIn(folders: readonly string[]): string[] {
  return [...new Set(folders.map(entryIn))];
}

function entryIn(folder: string): string {
  const isEntry = basename(folder) === ENTRY && statSync(folder, { throwIfNoEntry: false })?.isFile();
  const entry = join(isEntry ? dirname(folder) : folder, ENTRY);
  const refuse = (cause: string): never => {
    throw new UserError(`${cause}. "rubble new DIR" starts a game.`);
  };
  if (!existsSync(folder)) refuse(`there is no folder ${folder}`);
  if (!existsSync(entry)) refuse(`${folder} holds no ${ENTRY}`);
  return isOwn(realpathSync(entry)) ? realpathSync(entry) : refuse(`${folder} is among Rubble's own sources`);
}

/** Whether a source file is a game's, and not Rubble's. */
export function isOwn(file: string): boolean {
  return !["src", "hal", "tools"].some((part) => file.startsWith(packagePath(part) + sep));
}

/** Whether a file or folder of this name is none of a game's, though it is in its folder. */
export function isSkipped(name: string): boolean {
  return name === "node_modules" || name.startsWith(".");
}
