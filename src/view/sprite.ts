import type { Bitmap } from "../../hal/ports";
import type { Body } from "../core/body";
import type { Mask } from "./mask";

/** A sprite's box must be sent. */
export const CHANGED = 1;
/** And it may need clipping, have text over it, or have no mask. */
export const AWKWARD = 2;
/** And another box overlaps it. */
export const CROWDED = 4;

/** One picture on the screen. A body on an edge has two, and one in a corner four. Hot fields come first. */
export class Sprite {
  next: Sprite = this;
  // The box holds the mask where it is and where it last was. Right and bottom are just outside.
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  marks = 0;
  // Where the mask is drawn.
  x = 0;
  y = 0;
  /** Undefined once only its erasing remains. */
  mask: Mask | undefined = undefined;
  bitmap: Bitmap = this;
  previous: Sprite = this;

  // Only a body's own sprite uses these.
  body: Body | undefined = undefined;
  look = -1;
  /** The next in whichever of the tracker's or the pool's lists it is in. */
  link: Sprite | undefined = undefined;

  /** The copies across the wrap. */
  across: Sprite | undefined = undefined;
  down: Sprite | undefined = undefined;
}
