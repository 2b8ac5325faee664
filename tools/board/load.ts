/** Finds and reads board files on this computer. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { packagePath } from "../paths";
import { UserError } from "../user-error";
import { checkBoard } from "./check";
import { suggest } from "./fields";
import type { Finding } from "./finding";
import { checkFileSize, type FileSource } from "./flatten";
import { readBoard, type BoardFiles, type LoadedBoard } from "./parse";

/** The board that the speed targets are for, and that a command takes unless it is given another. */
export const DEFAULT_BOARD = "devkit-ili9341";

const DISK: FileSource = {
  root: packagePath(),
  resolve: (path, includer) => (isAbsolute(path) ? join(path) : join(dirname(includer), path)),
  idOf: (path) => (existsSync(path) ? realpathSync(path) : undefined),
  read(path) {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("it is not a file");
    checkFileSize(stats.size);
    return readFileSync(path);
  },
};

export function boardNames(): string[] {
  return readdirSync(packagePath("boards"))
    .filter((name) => existsSync(packagePath("boards", name, "manifest.json")))
    .sort();
}

/** The built-in boards and their shared parts, for `parseBoard`. */
export function builtInFiles(): BoardFiles {
  const boards = boardNames().map((name) => `boards/${name}/manifest.json`);
  const parts = readdirSync(packagePath("boards/common")).map((name) => `boards/common/${name}`);
  return Object.fromEntries([...boards, ...parts].map((path) => [path, readFileSync(packagePath(path), "utf8")]));
}

/** Reads a built-in board by its name, or any board by the path of its folder or its manifest. */
export function loadBoard(nameOrPath: string): LoadedBoard {
  return readBoard(findManifest(nameOrPath), DISK);
}

/** Loads a board that is safe to wire and to flash. Its warnings go to standard error. */
export function loadCheckedBoard(nameOrPath: string): LoadedBoard {
  const loaded = loadBoard(nameOrPath);
  const findings = checkBoard(loaded);
  const lines = findings.map((it) => lineOf(it, loaded));
  const errors = findings.filter((it) => it.level === "error").length;
  if (errors)
    throw new UserError([`${loaded.board.name} has ${errors} error${errors > 1 ? "s" : ""}.`, ...lines].join("\n"));
  for (const line of lines) console.warn(line);
  return loaded;
}

export function lineOf({ level, path, cause, cure, inFile, others = [] }: Finding, { placeOf }: LoadedBoard): string {
  const clash = others.length === 1 && `The other is at ${placeOf(others[0])}.`;
  return [`${placeOf(path)}: ${level}:`, cause, cure, inFile && `In the file: ${inFile}`, clash]
    .filter(Boolean)
    .join(" ");
}

function findManifest(nameOrPath: string): string {
  const own = nameOrPath.toLowerCase().endsWith(".json") ? nameOrPath : join(nameOrPath, "manifest.json");
  const builtIn = boardNames().find((name) => name === nameOrPath.toLowerCase());
  if (builtIn) {
    if (existsSync(own)) console.warn(`Using the built-in ${builtIn}. For the folder here, write ./${nameOrPath}`);
    return packagePath("boards", builtIn, "manifest.json");
  }
  if (nameOrPath && existsSync(own)) return own;
  if (/[/\\.]/.test(nameOrPath) || existsSync(nameOrPath)) throw new UserError(`there is no ${own}.`);
  throw new UserError(`there is no board or folder called "${nameOrPath}". ${suggest(nameOrPath, boardNames())}`);
}
