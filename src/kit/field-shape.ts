import { Field } from "../core/field";
import { FRACTION_BITS, type Fixed, divide } from "../core/fixed";

// Sides are counted in steps of 32 units.
const STEP_BITS = FRACTION_BITS + 5;
const LONG_SIDE = 32;

/** The field that fills a panel. Its long side is 1024 units, and its short side follows to the nearest 32. */
export function fieldFor(width: number, height: number): Field {
  const long = width > height ? width : height;
  return new Field(side(width, long), side(height, long));
}

function side(pixels: number, long: number): Fixed {
  return divide(pixels * LONG_SIDE + (long >> 1), long) << STEP_BITS;
}
