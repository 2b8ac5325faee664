/** Ticks. */
export const SECOND = 60;
export const MINUTE = 60 * SECOND;

export const MOST_CREDITS = 99;
/** Where a lifetime counter stops: nine digits, well inside an int32. */
export const COUNT_LIMIT = 999_999_999;

export function limited(count: number): number {
  return count < COUNT_LIMIT ? count : COUNT_LIMIT;
}

export function oneMore(count: number): number {
  return limited(count + 1);
}

/** The next place, forwards (1) or backwards (-1), in a ring of `length` places. */
export function around(index: number, step: number, length: number): number {
  const next = index + step;
  return next < 0 ? length - 1 : next < length ? next : 0;
}
