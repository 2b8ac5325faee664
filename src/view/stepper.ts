/**
 * Rocks and missiles are steppers: steady bodies whose masks have a black margin. Each walks its own line as a drawn
 * line would, a step whenever it crosses a pixel on its faster axis, and its margin wipes out where it was.
 */
import type { Solid } from "../core/solid";
import type { Mask } from "./mask";
import { PIXEL_BITS, STEPS_ACROSS, STEPS_DOWN, type Sprite } from "./sprite";

const PIXEL = 1 << PIXEL_BITS;
/** No stepper's box is wider. */
export const WIDEST_STEPPER = 32;

/** The solid's x and y are for `early` ticks after `now`. Returns false if it is too fast for its margin, or too wide. */
export function setOut(sprite: Sprite, solid: Solid, mask: Mask, now: number, early: number): boolean {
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
  sprite.width = width;
  sprite.height = mask.height - margin - margin + stepY;
  sprite.since = now + early;
  const x = solid.x * 5 + ((mask.left - (sprite.insetX = (vx < 0 ? stepX : 0) - margin)) << PIXEL_BITS);
  const y = solid.y * 5 + ((mask.top - (sprite.insetY = (vy < 0 ? stepY : 0) - margin)) << PIXEL_BITS);
  sprite.left = ((sprite.fromX = x) - vx * early) >> PIXEL_BITS;
  sprite.top = ((sprite.fromY = y) - vy * early) >> PIXEL_BITS;
  return true;
}

/** The most pixels that the slower axis can cross between two steps on the faster. */
function slowerStep(slower: number, faster: number): number {
  if (faster >= PIXEL) return (slower >> PIXEL_BITS) + 1;
  // A step comes at least every 1 / faster + 1 ticks.
  return ((slower >> 10) + 1) * (((PIXEL + faster) >> 10) + 1) <= faster ? 1 : 2;
}
