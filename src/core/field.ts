import type { Fixed } from "./fixed";

/** A rectangle that wraps both ways. */
export class Field {
  constructor(
    readonly width: Fixed,
    readonly height: Fixed,
  ) {}

  /** From one x to another by the shorter way round. */
  across(from: Fixed, to: Fixed): Fixed {
    return shorterWay(to - from, this.width);
  }

  /** From one y to another by the shorter way round. */
  down(from: Fixed, to: Fixed): Fixed {
    return shorterWay(to - from, this.height);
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
