import { UserError } from "../user-error";

/** The keys that lead to a value in a board file. */
export type Path = readonly PropertyKey[];

/** Something wrong with a board, and its cure. An error stops a flash; a warning does not. */
export interface Finding {
  readonly level: "error" | "warning";
  readonly path: Path;
  readonly message: string;
}

export function error(path: Path, message: string): Finding {
  return { level: "error", path, message };
}

export function warning(path: Path, message: string): Finding {
  return { level: "warning", path, message };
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
