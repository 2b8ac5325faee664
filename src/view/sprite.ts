import type { Bitmap } from "../../hal/ports";
import type { Body } from "../core/body";
import { FRACTION_BITS } from "../core/fixed";
import type { Mask } from "./mask";

declare module "../core/body" {
  interface Body {
    /** One of its sprites, while a view is showing it. */
    sprite: Sprite | undefined;
  }
}

/** A field unit is 5/16 of a pixel: multiply by 5, and shift by this. */
export const PIXEL_BITS = FRACTION_BITS + 4;

// A sprite's state. While its box waits to be sent, the state is inverted with ~, which makes it negative.
export const PLACED = 0;
export const STEPS_ACROSS = 1;
export const STEPS_DOWN = 2;

/** One picture on the screen. A body on an edge has two, and one in a corner four. Hot fields come first. */
export class Sprite {
  // The box holds its ink and whatever will be sent for it: where it was or, if it steps, where it will be next.
  left = 0;
  top = 0;
  next: Sprite = this;
  height = 0;
  width = 0;
  state = PLACED;

  // Of one that steps: the line of its box, in pixels shifted by PIXEL_BITS, from the drift `since`.
  since = 0;
  fromX = 0;
  vx = 0;
  fromY = 0;
  vy = 0;

  /** The last sweep in which another box overlapped it. */
  crowdedIn = -1;
  // Where its bitmap is drawn, and for one that steps, how far that is from its box.
  x = 0;
  y = 0;
  insetX = 0;
  insetY = 0;
  /** Undefined once only its erasing remains. */
  bitmap: Bitmap | undefined = undefined;
  previous: Sprite = this;
  /** Its place in the order of painting. White 1-bit masks are all at 0, since their order cannot show. */
  depth = 0;
  mask!: Mask;
  /** The last sweep in which it was sent along with an earlier box. */
  mergedIn = -1;
  /** The edges across which it has a twin: 1 for the sides, 2 for the top and bottom. */
  edges = 0;
  /** Undefined while it is spare, so that it keeps no old mix alive. */
  body: Body | undefined = undefined;
  /** A ring of the body's sprites. */
  twin: Sprite = this;
  /** The next in whichever short list it is waiting in. */
  link: Sprite | undefined = undefined;
  /** The next to be painted in the rectangle in hand. */
  declare over: Sprite | undefined;
}
