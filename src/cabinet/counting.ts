import { divide } from "../core/fixed";
import { TICKS_A_SECOND } from "../kit/units";

/** These two are in ticks. */
export const SECOND = TICKS_A_SECOND;
export const MINUTE = 60 * SECOND;

/** The seconds are rounded up, as a countdown shows them. */
export function secondsIn(ticks: number): number {
  return divide(ticks + SECOND - 1, SECOND);
}

export const MOST_CREDITS = 99;
/** Where a lifetime counter stops: nine digits, well inside an int32. */
export const COUNT_LIMIT = 999_999_999;

export function limited(count: number): number {
  return count < COUNT_LIMIT ? count : COUNT_LIMIT;
}

export function oneMore(count: number): number {
  return limited(count + 1);
}

/** So many steps on, or back if negative, in a ring of `length` places. */
export function around(index: number, steps: number, length: number): number {
  const next = index + steps;
  // The remainder is never taken of a negative number, since on XS it can then be a double.
  return next >= 0 ? next % length : length - 1 - ((-1 - next) % length);
}
