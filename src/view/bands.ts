import { divide } from "../core/fixed";

/**
 * The screen's rows, as 32 bands or fewer. `before[top] ^ through[bottom]` has a bit for each band that a box touches,
 * even one that hangs over the bottom. Two boxes that have no bit in common are apart, which spares XS the
 * comparing of their edges.
 */
export interface Bands {
  readonly before: readonly number[];
  readonly through: readonly number[];
}

/** The tallest box: a mask of 64 rows that has moved by 32. */
const OVERHANG = 96;

function bandsOf(height: number, rowsInBand: number): Bands {
  const count = divide(height, rowsInBand);
  const first = (bands: number): number => (bands === 0 ? 0 : ~(-2 << (bands - 1)));
  const table = (length: number, extra: number): readonly number[] =>
    Object.freeze(
      Array.from({ length }, (_, row) => {
        const bands = divide(row + extra, rowsInBand);
        return bands > count ? first(count) ^ first(bands - count) : first(bands);
      }),
    );
  return Object.freeze({ before: table(height, 0), through: table(height + OVERHANG, rowsInBand - 1) });
}

/** By the screen's height. */
export const BANDS: Readonly<Record<number, Bands>> = Object.freeze({ 240: bandsOf(240, 8), 320: bandsOf(320, 10) });
