/** What is wrong with a board, as data that the command line and the installer's form each put in their own way. */
import { UserError } from "../user-error";
import type { Path } from "./fields";

export type { Path };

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

/** One wording, or one for someone who edits the file and another for someone who fills in the form. */
export type Words = string | { readonly file: string; readonly form: string };

/** An error stops a flash, and a warning does not. */
export interface Finding {
  readonly level: "error" | "warning";
  readonly path: Path;
  readonly cause: Words;
  readonly cure: Words;
  /** The other values that are at fault with it, as the first user of a pin is. */
  readonly others?: readonly Path[];
}

export function error(path: Path, cause: Words, cure: Words = "", others?: readonly Path[]): Finding {
  return { level: "error", path, cause, cure, others };
}

export function warning(path: Path, cause: Words, cure: Words = ""): Finding {
  return { level: "warning", path, cause, cure };
}

/** Words that only someone with the file can act on. */
export function inFile(file: string): Words {
  return { file, form: "" };
}

export function joined(...parts: Words[]): { file: string; form: string } {
  const join = (medium: "file" | "form"): string =>
    parts.map((it) => (typeof it === "string" ? it : it[medium])).join(" ");
  return { file: join("file").trim(), form: join("form").trim() };
}

/** In a file's wording, it follows the file's name and line, so it has no capital. */
export function wordsOf({ cause, cure }: Finding, medium: "file" | "form"): string {
  const words = joined(cause, cure)[medium];
  return medium === "form" ? words.charAt(0).toUpperCase() + words.slice(1) : words;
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
