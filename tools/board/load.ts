import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { z } from "zod";
import type { Board } from "../../hal/board/board";
import { packagePath } from "../paths";
import { UserError } from "../user-error";
import type { Path } from "./entries";
import { suggest } from "./fields";
import { FlatManifest } from "./flatten";
import { manifestSchema, type Defines, type Manifest } from "./schema";
import { readStartUp, writeStartUp, type Step } from "./start-up";

export interface LoadedBoard {
  readonly folder: string;
  /** Its manifest, and the files that that includes. */
  readonly files: readonly string[];
  readonly board: Board;
  /** As mcconfig needs them, with one clean start-up list. */
  readonly defines: Defines;
  readonly startUp: readonly Step[];
  /** As it was written, with its includes merged in and its spelling made regular. */
  readonly manifest: Manifest;
  /** `file:line` of a value in the manifest. */
  placeOf(path: Path): string;
}

export function boardNames(): string[] {
  return readdirSync(packagePath("boards"))
    .filter((name) => existsSync(packagePath("boards", name, "manifest.json")))
    .sort();
}

/** Reads a built-in board by its name, or any board by the path of its folder or its manifest. */
export function loadBoard(nameOrPath: string): LoadedBoard {
  const file = findManifest(nameOrPath);
  const flat = new FlatManifest(file);
  const { data: manifest, error } = manifestSchema.safeParse(flat.tree, { reportInput: true });
  if (error) {
    // A misspelt key is missing too, which would only distract.
    const unknown = error.issues.filter((issue) => issue.code === "unrecognized_keys");
    const lines = (unknown.length ? unknown : error.issues).flatMap((issue) => explain(issue, flat));
    throw new UserError([...new Set(lines)].slice(0, 20).join("\n"));
  }
  const { config, defines } = manifest;
  const { registers, registers_append, ...driver } = defines.ili9341;
  const startUp = readStartUp({ registers, registers_append }, (...at) => flat.placeOf(["defines", "ili9341", ...at]));
  const { width, height, column_offset: columnOffset = 0, row_offset: rowOffset = 0 } = driver;
  return {
    folder: dirname(file),
    files: [...flat.merged],
    board: {
      description: "",
      ...config.board,
      panel: { ...config.board.panel, width, height, columnOffset, rowOffset },
    },
    defines: { ...defines, ili9341: { ...driver, registers: writeStartUp(startUp) } },
    startUp,
    manifest,
    placeOf: (path) => flat.placeOf(path),
  };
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

function explain(issue: z.core.$ZodIssue, flat: FlatManifest): string[] {
  const { path, input, message } = issue;
  if (issue.code === "unrecognized_keys")
    return message.split("\n").map((line, at) => `${flat.placeOf([...path, issue.keys[at]])}: ${line}`);
  const shown = typeof input === "object" ? "wrong" : (JSON.stringify(input)?.slice(0, 40) ?? "missing");
  return [`${flat.placeOf(path)}: ${path.join(".")} is ${shown}. ${message}`];
}
