import { type Fixed, clamp } from "./fixed";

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

/** For a position less than one lap outside. */
export function wrap(position: Fixed, size: Fixed): Fixed {
  return position < 0 ? position + size : position >= size ? position - size : position;
}
