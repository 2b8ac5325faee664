import type { Bitmap } from "../../hal/ports";
import { FRACTION_BITS } from "../core/fixed";
import type { Mask } from "./mask";

declare module "../core/body" {
  interface Body {
    /** Set while a view is showing it. */
    sprite: Sprite | undefined;
  }
}

/** A field unit is 5/16 of a pixel: multiply by 5, and shift by this. */
export const PIXEL_BITS = FRACTION_BITS + 4;

// A sprite's state. While its box waits to be sent, the state is inverted with ~, which makes it negative.
export const PLACED = 0;
export const ERASED = 1;
export const STEPS_ACROSS = 2;
export const STEPS_DOWN = 3;

/**
 * One body's picture. Its box holds its ink and whatever will be sent for it: where it was or, if it steps, where it
 * will be next. The box's top left is on the screen, and what hangs over an edge shows at the other side.
 * Hot fields come first.
 */
export class Sprite {
  left = 0;
  /** A bit for each of the `Bands` that the box may touch. */
  rows = 0;
  next: Sprite = this;
  width = 0;
  state = PLACED;

  // Of one that steps: the line of its box, in pixels shifted by PIXEL_BITS, from the drift `since`.
  since = 0;
  fromX = 0;
  vx = 0;
  fromY = 0;
  vy = 0;

  top = 0;
  height = 0;
  previous: Sprite = this;
  /** The last sweep in which another box overlapped it. */
  crowdedIn = -1;
  // From its box to its bitmap.
  insetX = 0;
  insetY = 0;
  bitmap!: Bitmap;
  mask!: Mask;
  /** Its place in the order of painting. White 1-bit masks are all at 0, since their order cannot show. */
  depth = 0;
  /** The next to be painted in the rectangle in hand. */
  declare over: Sprite | undefined;
}
