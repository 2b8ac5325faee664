/**
 * Rocks and missiles are steppers: steady bodies whose masks have a black margin. Each walks its own line as a drawn
 * line would, a step whenever it crosses a pixel on its faster axis, and its margin wipes out where it was.
 */
import type { Solid } from "../core/solid";
import { PIXEL_BITS, STEPS_ACROSS, STEPS_DOWN, type Sprite } from "./sprite";

const PIXEL = 1 << PIXEL_BITS;
/** No stepper's box is wider. */
export const WIDEST_STEPPER = 32;

/** The sprite must be where the solid is. Returns false if it is too fast for its margin, or too wide. */
export function setOut(sprite: Sprite, solid: Solid): boolean {
  const mask = sprite.mask;
  const vx = (sprite.vx = solid.vx * 5);
  const vy = (sprite.vy = solid.vy * 5);
  const across = vx < 0 ? 0 - vx : vx;
  const down = vy < 0 ? 0 - vy : vy;
  const stepX = across > down ? (across >> PIXEL_BITS) + 1 : slowerStep(across, down);
  const stepY = across > down ? slowerStep(down, across) : (down >> PIXEL_BITS) + 1;
  const margin = mask.margin;
  const width = mask.width - margin - margin + stepX;
  if (stepX > margin || stepY > margin || width > WIDEST_STEPPER) return false;
  sprite.state = across > down ? ~STEPS_ACROSS : ~STEPS_DOWN;
  sprite.since = solid.mix.drifts;
  sprite.width = width;
  sprite.height = mask.height - margin - margin + stepY;
  sprite.left = sprite.x - (sprite.insetX = vx < 0 ? stepX - margin : 0 - margin);
  sprite.top = sprite.y - (sprite.insetY = vy < 0 ? stepY - margin : 0 - margin);
  sprite.fromX = ((solid.x * 5) & (PIXEL - 1)) + (sprite.left << PIXEL_BITS);
  sprite.fromY = ((solid.y * 5) & (PIXEL - 1)) + (sprite.top << PIXEL_BITS);
  return true;
}

/** If it is due to step, moves its picture and leaves its box for the sweep to move. Says whether it did. */
export function stepPicture(sprite: Sprite, now: number): boolean {
  const left = (sprite.fromX + sprite.vx * (now -= sprite.since)) >> PIXEL_BITS;
  const top = (sprite.fromY + sprite.vy * now) >> PIXEL_BITS;
  if (sprite.state === STEPS_ACROSS ? left === sprite.left : top === sprite.top) return false;
  sprite.x = left + sprite.insetX;
  sprite.y = top + sprite.insetY;
  return true;
}

/** The most pixels that the slower axis can cross between two steps on the faster. */
function slowerStep(slower: number, faster: number): number {
  if (faster >= PIXEL) return (slower >> PIXEL_BITS) + 1;
  // A step comes at least every 1 / faster + 1 ticks.
  return ((slower >> 10) + 1) * (((PIXEL + faster) >> 10) + 1) <= faster ? 1 : 2;
}
