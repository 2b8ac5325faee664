/** Places in a board file, and what is wrong at one, as data for the command line and for the installer's form. */
import { UserError } from "../user-error";

/** The keys that lead to a value in a board file. */
export type Path = readonly PropertyKey[];

/** The paths of a board file's main sections. */
export const BOARD = ["config", "board"];
export const SWITCHES = [...BOARD, "switches"];
export const DRIVER = ["defines", "ili9341"];
export const SPI = ["defines", "spi"];
export const I2S = ["defines", "audioOut", "i2s"];

export type Tree = Record<PropertyKey, unknown>;

export function valueAt(tree: Tree, path: Path): unknown {
  return path.reduce<unknown>((branch, key) => (branch as Tree | undefined)?.[key], tree);
}

/** Null or undefined removes the key, or the item of a list. */
export function setAt(tree: Tree, path: Path, value: unknown): void {
  const isRemoval = value === undefined || value === null;
  if (isRemoval && valueAt(tree, path) === undefined) return;
  const parent = path.slice(0, -1).reduce((branch, key) => (branch[key] ??= {}) as Tree, tree);
  const key = path[path.length - 1];
  if (!isRemoval) parent[key] = structuredClone(value);
  else if (Array.isArray(parent)) parent.splice(key as number, 1);
  else Reflect.deleteProperty(parent, key);
}

export function isWithin(path: Path, section: Path): boolean {
  return section.every((key, at) => path[at] === key);
}

/** An error stops a flash, and a warning does not. Cause and cure name no key, so that a form can show them too. */
export interface Finding {
  readonly level: "error" | "warning";
  readonly path: Path;
  readonly cause: string;
  readonly cure: string;
  /** How the cure is written in a board file. */
  readonly inFile?: string;
  /** The other values that are at fault with it, as the first user of a pin is. */
  readonly others?: readonly Path[];
}

export function error(path: Path, cause: string, cure = "", inFile?: string): Finding {
  return { level: "error", path, cause, cure, inFile };
}

export function warning(path: Path, cause: string, cure = "", inFile?: string): Finding {
  return { level: "warning", path, cause, cure, inFile };
}

export function sentencesOf({ cause, cure }: Finding): string {
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)} ${cure}`.trim();
}

/** A board file that cannot be read. A fault in its text, and not in one value, has an empty path. */
export class BoardError extends UserError {
  constructor(
    message: string,
    readonly findings: readonly Finding[] = [error([], message)],
  ) {
    super(message);
  }
}
