/** The shapes of solids, how they touch and how they bounce. */
import { type Field, lengthOf, shorterWay } from "./field";
import { absolute, clamp, divide, type Fixed, type Ratio, RATIO_BITS, scale, WHOLE } from "./fixed";
import { Solid, TOP_SPEED } from "./thing";

/** Lengths are compared in 64ths of a unit, so that their squares fit in an int32. */
const SQUARE_SHIFT = 10;
/** Lengths are multiplied in 16ths of a unit, so that a sum of products fits in an int32. */
const PRODUCT_SHIFT = 12;

/** A rectangle with level and upright sides. Its `x` and `y` are its middle, and its `radius` is half its longer side. */
export abstract class Box extends Solid {
  declare readonly halfWidth: Fixed;
  declare readonly halfHeight: Fixed;
  /** Set if only a line from corner to corner can be touched: how far below the middle that line's right end is. */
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

/**
 * Whether two solids overlapped at any moment of the last tick, across the wrap.
 * The answer is the same with the two exchanged.
 */
export function collide(a: Solid, b: Solid, field: Field): boolean {
  // Rounding is always from the older one's side.
  if (a.birth > b.birth) {
    const younger = a;
    a = b;
    b = younger;
  }
  const radii = (a.radius + b.radius) >> SQUARE_SHIFT;
  const y = shorterWay(b.y - a.y, field.lapHeight) >> SQUARE_SHIFT;
  const vy = (b.vy - a.vy) >> SQUARE_SHIFT;
  if (y > 0 ? y >= radii && y - vy >= radii : y + radii <= 0 && y - vy + radii <= 0) return false;
  const x = shorterWay(b.x - a.x, field.lapWidth) >> SQUARE_SHIFT;
  const vx = (b.vx - a.vx) >> SQUARE_SHIFT;
  if (x > 0 ? x >= radii && x - vx >= radii : x + radii <= 0 && x - vx + radii <= 0) return false;
  if (a.hitBox || b.hitBox)
    return shapesTouch(a, b, x << SQUARE_SHIFT, y << SQUARE_SHIFT, vx << SQUARE_SHIFT, vy << SQUARE_SHIFT);

  const spare = x * x + y * y - radii * radii;
  if (spare < 0) return true;
  // Apart now. Either they are still closing, or they were nearest as the tick began, or at some time within it.
  const along = x * vx + y * vy;
  const speedSquared = vx * vx + vy * vy;
  if (along <= 0) return false;
  if (along >= speedSquared) return spare + speedSquared < along + along;
  return (along >> 10) * (along >> 10) > ((spare >> 10) + 1) * ((speedSquared >> 10) + 1);
}

/**
 * Whether two solids, of which one or both are not round, overlapped during the last tick. `b` ended it at `x`, `y`
 * from `a`, and moved by `vx`, `vy` as seen from `a`. They did unless there is an axis along which they stayed apart.
 */
function shapesTouch(a: Solid, b: Solid, x: Fixed, y: Fixed, vx: Fixed, vy: Fixed): boolean {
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
  const across = absolute(axisX >> PRODUCT_SHIFT);
  const down = absolute(axisY >> PRODUCT_SHIFT);
  if (box) return (box.halfWidth >> PRODUCT_SHIFT) * across + (box.halfHeight >> PRODUCT_SHIFT) * down;
  // The axis's length to 3%, since a square root would cost as much as the whole test.
  const longer = across > down ? across : down;
  const slanted = longer - (longer >> 3) + ((across + down - longer) >> 1);
  return (solid.radius >> PRODUCT_SHIFT) * (slanted > longer ? slanted : longer);
}

function dot(ax: Fixed, ay: Fixed, bx: Fixed, by: Fixed): number {
  return (ax >> PRODUCT_SHIFT) * (bx >> PRODUCT_SHIFT) + (ay >> PRODUCT_SHIFT) * (by >> PRODUCT_SHIFT);
}

/**
 * Mirrors a solid's velocity in the surface that it came to, and puts it back where it began the tick, so that it
 * cannot end up on the far side of something thin. A surface that is advancing carries the solid ahead of it, at no
 * less than its own speed. A solid that is already getting away is left alone.
 */
export function bounce(solid: Solid, off: Solid): void {
  const { field, drifts } = solid.mix;
  off.catchUp();
  const moved = solid.bouncedAt === drifts ? 0 : 1;
  const offMoved = off.bouncedAt === drifts ? 0 : 1;
  // From the other to this one as the tick began, and then straight out of the surface that it faced.
  let x = field.across(off.x, solid.x) - solid.vx * moved + off.vx * offMoved;
  let y = field.down(off.y, solid.y) - solid.vy * moved + off.vy * offMoved;
  const box = off.hitBox;
  if (box?.halfDrop !== undefined) {
    const side = dot(x, y, box.halfDrop, 0 - box.halfWidth) < 0 ? -1 : 1;
    x = side * box.halfDrop;
    y = 0 - side * box.halfWidth;
  } else if (box) {
    const gapAcross = absolute(x) - box.halfWidth - (solid.hitBox?.halfWidth ?? solid.radius);
    const gapDown = absolute(y) - box.halfHeight - (solid.hitBox?.halfHeight ?? solid.radius);
    if (gapAcross > gapDown) y = 0;
    else x = 0;
  }

  const outX = shareOf(x, y);
  const outY = shareOf(y, x);
  const approach = 0 - scale(solid.vx, outX) - scale(solid.vy, outY);
  // Another solid that is bouncing too will go back, so it does not advance.
  const offSpeed = off.askedToBounceAt === drifts ? 0 : scale(off.vx, outX) + scale(off.vy, outY);
  const advance = offSpeed > 0 ? offSpeed : 0;
  if (approach + advance <= 0) return;
  const gain = approach + (approach > advance ? approach : advance);
  solid.x = field.keepX(solid.x - solid.vx * moved + scale(advance, outX));
  solid.y = field.keepY(solid.y - solid.vy * moved + scale(advance, outY));
  solid.vx = clamp(solid.vx + scale(gain, outX), 0 - TOP_SPEED, TOP_SPEED);
  solid.vy = clamp(solid.vy + scale(gain, outY), 0 - TOP_SPEED, TOP_SPEED);
  solid.bouncedAt = drifts;
}

/** One part of a vector, over the vector's length. */
function shareOf(part: Fixed, other: Fixed): Ratio {
  if (part === 0) return 0;
  let share = WHOLE;
  if (other !== 0) {
    // Made as large as they can be, so that the quotient keeps its 14 bits.
    const size = absolute(part) | absolute(other);
    let shift = 0;
    while (size << shift < 1 << 28) shift++;
    share = divide(absolute(part) << shift, lengthOf(part << shift, other << shift) >> RATIO_BITS);
  }
  return part < 0 ? 0 - share : share;
}
