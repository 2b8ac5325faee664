/** What is wrong with a board, as data that the command line and the installer's form each put in their own way. */
import { UserError } from "../user-error";

/** The keys that lead to a value in a board file. */
export type Path = readonly PropertyKey[];

/** One wording, or one for someone who edits the file and another for someone who fills in the form. */
export type Words = string | { readonly file: string; readonly form: string };

/** An error stops a flash, and a warning does not. */
export interface Finding {
  readonly level: "error" | "warning";
  readonly path: Path;
  readonly cause: Words;
  readonly cure: Words;
}

export function error(path: Path, cause: Words, cure: Words = ""): Finding {
  return { level: "error", path, cause, cure };
}

export function warning(path: Path, cause: Words, cure: Words = ""): Finding {
  return { level: "warning", path, cause, cure };
}

/** In a file's wording, it follows the file's name and line, so it has no capital. */
export function wordsOf({ cause, cure }: Finding, medium: "file" | "form"): string {
  const words = [cause, cure]
    .map((it) => (typeof it === "string" ? it : it[medium]))
    .join(" ")
    .trim();
  return medium === "form" ? words[0].toUpperCase() + words.slice(1) : words;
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
