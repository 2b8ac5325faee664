/** A length in field units, or a speed in units a tick, with 16 bits of fraction. At run time, a plain int32. */
export type Fixed = number & { readonly unit?: "fixed" };

/** A factor between -1 and 1, with 14 bits of fraction. */
export type Ratio = number & { readonly unit?: "ratio" };

export const FRACTION_BITS = 16;
export const RATIO_BITS = 14;
export const WHOLE: Ratio = 1 << RATIO_BITS;

/** In two halves, because a product past 31 bits would turn into a double. */
export function scale(value: number, ratio: Ratio): number {
  return (value >> RATIO_BITS) * ratio + (((value & (WHOLE - 1)) * ratio) >> RATIO_BITS);
}

export function absolute(value: number): number {
  return value < 0 ? 0 - value : value;
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** The whole part of a quotient, rounded towards 0. It is long division, because `/` always makes a double. */
export function divide(dividend: number, divisor: number): number {
  if (divisor === 0) throw new RangeError("divide() cannot divide by 0.");
  if (divisor < 0) return 0 - divide(dividend, 0 - divisor);
  if (dividend < 0) return 0 - divide(0 - dividend, divisor);
  let shift = 0;
  while (divisor <= (dividend >> shift) >> 1) shift++;
  let quotient = 0;
  for (; shift >= 0; shift--) {
    if (divisor > dividend >> shift) continue;
    dividend -= divisor << shift;
    quotient |= 1 << shift;
  }
  return quotient;
}
