import type { Path } from "./entries";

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
