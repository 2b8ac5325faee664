/** Solids that are not round, and how they touch. */
import { type Fixed, absolute } from "./fixed";
import { Solid } from "./solid";

/** Lengths are multiplied in 16ths of a unit, so that a sum of products fits in an int32. */
const COARSE = 12;

/** A rectangle with level and upright sides. Its `x` and `y` are its middle, and its `radius` is half its longer side. */
export abstract class Box extends Solid {
  declare readonly halfWidth: Fixed;
  declare readonly halfHeight: Fixed;
  /** Only a `Diagonal` has it: how far below the middle its right end is. */
  declare readonly halfDrop: Fixed | undefined;

  constructor(x: Fixed, y: Fixed, width: Fixed, height: Fixed, look: number) {
    super(x, y, 0, 0, (width > height ? width : height) >> 1, look);
    this.halfWidth = width >> 1;
    this.halfHeight = height >> 1;
  }

  override get hitBox(): Box {
    return this;
  }
}

/** A straight line from one corner of its box to the other. Only the line can be touched. */
export abstract class Diagonal extends Box {
  declare readonly halfDrop: Fixed;

  constructor(x0: Fixed, y0: Fixed, x1: Fixed, y1: Fixed, look: number) {
    super((x0 + x1) >> 1, (y0 + y1) >> 1, absolute(x1 - x0), absolute(y1 - y0), look);
    this.halfDrop = x1 > x0 === y1 > y0 ? this.halfHeight : 0 - this.halfHeight;
  }
}

/**
 * Whether two solids, of which one or both are not round, overlapped during the last tick. `b` ended it at `x`, `y`
 * from `a`, and moved by `vx`, `vy` as seen from `a`. They did unless there is an axis along which they stayed apart.
 */
export function shapesTouch(a: Solid, b: Solid, x: Fixed, y: Fixed, vx: Fixed, vy: Fixed): boolean {
  const first = a.hitBox;
  const second = b.hitBox;
  if (!first) return shapesTouch(b, a, 0 - x, 0 - y, 0 - vx, 0 - vy);
  const across = first.halfWidth + (second ? second.halfWidth : 0);
  const down = first.halfHeight + (second ? second.halfHeight : 0);
  const radius = second ? 0 : b.radius;
  if (staysBeyond(y, vy, down + radius) || staysBeyond(x, vx, across + radius)) return false;
  // Most touches end the tick against a flat side, and need none of the axes below, which cost six times as much.
  if (!first.halfDrop && !second?.halfDrop) {
    const gapX = absolute(x) - across;
    const gapY = absolute(y) - down;
    if (gapX < 0 ? gapY < radius : gapY < 0 && gapX < radius) return true;
  }

  if (first.halfDrop && apartAlong(0 - first.halfDrop, first.halfWidth, a, b, x, y, vx, vy)) return false;
  if (second?.halfDrop && apartAlong(0 - second.halfDrop, second.halfWidth, a, b, x, y, vx, vy)) return false;
  if (apartAlong(0 - vy, vx, a, b, x, y, vx, vy)) return false;
  return !!second || !(clearsCorner(first, b, x, y, vx, vy) || clearsCorner(first, b, x - vx, y - vy, 0 - vx, 0 - vy));
}

/** The axis runs from the box's nearest corner, or the line's nearer end, to the round solid's centre. */
function clearsCorner(box: Box, round: Solid, x: Fixed, y: Fixed, vx: Fixed, vy: Fixed): boolean {
  const { halfWidth, halfHeight, halfDrop } = box;
  let cornerX = x < 0 ? 0 - halfWidth : halfWidth;
  let cornerY = y < 0 ? 0 - halfHeight : halfHeight;
  if (halfDrop !== undefined) {
    const isLeft = dot(x, y, halfWidth, halfDrop) < 0;
    cornerX = isLeft ? 0 - halfWidth : halfWidth;
    cornerY = isLeft ? 0 - halfDrop : halfDrop;
  }
  return apartAlong(x - cornerX, y - cornerY, box, round, x, y, vx, vy);
}

/** The axis may have any length, since both sides of the comparison are in multiples of it. */
function apartAlong(axisX: Fixed, axisY: Fixed, a: Solid, b: Solid, x: Fixed, y: Fixed, vx: Fixed, vy: Fixed): boolean {
  const reach = reachAlong(a, axisX, axisY) + reachAlong(b, axisX, axisY);
  return staysBeyond(dot(x, y, axisX, axisY), dot(vx, vy, axisX, axisY), reach + 1);
}

/** Whether a distance that has just changed by `step` was at least `reach` on one side throughout. */
function staysBeyond(distance: number, step: number, reach: number): boolean {
  if (distance > 0) return distance >= reach && distance - step >= reach;
  return distance + reach <= 0 && distance - step + reach <= 0;
}

/** How far a solid extends from its middle along an axis, times the axis's length. */
function reachAlong(solid: Solid, axisX: Fixed, axisY: Fixed): number {
  const box = solid.hitBox;
  if (box?.halfDrop !== undefined) return absolute(dot(box.halfWidth, box.halfDrop, axisX, axisY));
  const across = absolute(axisX >> COARSE);
  const down = absolute(axisY >> COARSE);
  if (box) return (box.halfWidth >> COARSE) * across + (box.halfHeight >> COARSE) * down;
  // The axis's length to 3%, since a square root would cost as much as the whole test.
  const longer = across > down ? across : down;
  const slanted = longer - (longer >> 3) + ((across + down - longer) >> 1);
  return (solid.radius >> COARSE) * (slanted > longer ? slanted : longer);
}

export function dot(ax: Fixed, ay: Fixed, bx: Fixed, by: Fixed): number {
  return (ax >> COARSE) * (bx >> COARSE) + (ay >> COARSE) * (by >> COARSE);
}
