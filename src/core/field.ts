import { type Angle, angleOf } from "./angle";
import { absolute, clamp, type Fixed } from "./fixed";
import type { Body } from "./thing";

/** Further than any two places are apart, so that no way round is the shorter. */
const NO_LAP: Fixed = 1 << 30;

/** A rectangle that wraps both ways, or has walls. */
export class Field {
  /** How far it is all the way round. */
  declare readonly lapWidth: Fixed;
  declare readonly lapHeight: Fixed;

  constructor(
    readonly width: Fixed,
    readonly height: Fixed,
    readonly wraps = true,
  ) {
    this.lapWidth = wraps ? width : NO_LAP;
    this.lapHeight = wraps ? height : NO_LAP;
  }

  /** From one x to another by the shorter way round. */
  across(from: Fixed, to: Fixed): Fixed {
    return shorterWay(to - from, this.lapWidth);
  }

  /** From one y to another by the shorter way round. */
  down(from: Fixed, to: Fixed): Fixed {
    return shorterWay(to - from, this.lapHeight);
  }

  /** An x that may be over the edge, brought back onto the field. */
  keepX(x: Fixed): Fixed {
    return this.wraps ? wrap(x, this.width) : clamp(x, 0, this.width - 1);
  }

  keepY(y: Fixed): Fixed {
    return this.wraps ? wrap(y, this.height) : clamp(y, 0, this.height - 1);
  }
}

export function shorterWay(distance: Fixed, size: Fixed): Fixed {
  const half = size >> 1;
  return distance > half ? distance - size : distance + half < 0 ? distance + size : distance;
}

/** The same place on a side that wraps, from 0 up to `size`. */
export function wrap(position: Fixed, size: Fixed): Fixed {
  if (position < 0) return size - 1 - ((-1 - position) % size);
  return position < size ? position : position % size;
}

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
