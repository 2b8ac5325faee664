import { type Fixed, RATIO_BITS, type Ratio, WHOLE, absolute, clamp, divide, scale } from "./fixed";
import { lengthOf } from "./geometry";
import { dot } from "./shapes";
import { type Solid, TOP_SPEED } from "./solid";

/**
 * Mirrors a solid's velocity in the surface that it came to, and puts it back where it began the tick, so that it
 * cannot end up on the far side of something thin. One that is already moving away is left alone.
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
  if (approach <= 0) return;
  solid.x = field.keepX(solid.x - solid.vx * moved);
  solid.y = field.keepY(solid.y - solid.vy * moved);
  solid.vx = clamp(solid.vx + scale(approach << 1, outX), 0 - TOP_SPEED, TOP_SPEED);
  solid.vy = clamp(solid.vy + scale(approach << 1, outY), 0 - TOP_SPEED, TOP_SPEED);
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
