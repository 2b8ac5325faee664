import { UserError } from "../user-error";

/** Works on one declaration, and names it in any error. */
export function declaredAs<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new UserError(`the ${what} is wrong: ${(cause as Error).message}`, { cause });
  }
}

export function wholeNumber(name: string, value: number, low: number, high: number): void {
  if (Number.isInteger(value) && value >= low && value <= high) return;
  throw new Error(`${name} is ${value}. Make it a whole number from ${low} to ${high}.`);
}
