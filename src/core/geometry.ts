import { type Angle, angleOf } from "./angle";
import type { Body } from "./body";
import { type Fixed, absolute } from "./fixed";

/** The length of a vector, to 1 part in 8,000. */
export function lengthOf(x: Fixed, y: Fixed): Fixed {
  x = absolute(x);
  y = absolute(y);
  let shift = 0;
  while ((x | y) >> shift > 0x7fff) shift++;
  x >>= shift;
  y >>= shift;
  return squareRoot(x * x + y * y) << shift;
}

/** The whole part, a bit at a time. */
function squareRoot(square: number): number {
  let root = 0;
  for (let bit = 1 << 30; bit; bit >>= 2) {
    if (square - root >= bit) {
      square -= root + bit;
      root = (root >> 1) + bit;
    } else root >>= 1;
  }
  return root;
}

/** Between two bodies' centres, by the shorter way round. The first must be in the mix. */
export function distance(from: Body, to: Body): Fixed {
  const field = from.mix.field;
  from.catchUp();
  to.catchUp();
  return lengthOf(field.across(from.x, to.x), field.down(from.y, to.y));
}

/** The direction from one body to another, by the shorter way round. The first must be in the mix. */
export function bearing(from: Body, to: Body): Angle {
  const field = from.mix.field;
  from.catchUp();
  to.catchUp();
  return angleOf(field.across(from.x, to.x), field.down(from.y, to.y));
}
