/** Errors that say, as data, which part of a game they are about. The checks turn that into a file and a line. */

export interface Subject {
  readonly sort: "class" | "look" | "sound" | "game" | "table";
  readonly name: string;
  /** The declaration's option, if only one is wrong. */
  readonly option?: string;
}

export class GameError extends Error {
  constructor(
    message: string,
    readonly subject: Partial<Subject>,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Works on one declaration, and names it in any error. */
export function declaredAs<T>(sort: Subject["sort"], name: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const { message, subject } = cause as GameError;
    throw new GameError(`the ${sort} "${name}" is wrong: ${message}`, { ...subject, sort, name }, { cause });
  }
}

/** For work that `declaredAs` runs. */
export function refuseOption(option: string, message: string): never {
  throw new GameError(message, { option });
}

export function wholeNumber(option: string, value: number, low: number, high: number): void {
  if (Number.isInteger(value) && value >= low && value <= high) return;
  refuseOption(option, `${option} is ${value}. Make it a whole number from ${low} to ${high}.`);
}
