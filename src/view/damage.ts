import { type Painter, RECTANGLE_PIXELS } from "./painter";
import type { Sprite } from "./sprite";

/** What the script spends on a box that holds several sprites, in pixels sent and drawn. */
const SCRIPT_PIXELS = 300;
const WORTH_MERGING = RECTANGLE_PIXELS + SCRIPT_PIXELS;
/** Boxes with more than this between them are not worth the sums. */
const GAP = 4;
/** A box is not joined to a patch that starts this far before it. */
const REACH = 48;
/** A patch of this size takes about 3.5 ms, and the switches need a look every 4. */
const LONGEST_SIDE = 64;

class Patch {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  next: Patch | undefined = undefined;
  near!: Sprite;
}

/** Boxes that hold several sprites. They wait until all of those have moved, and are merged where that is cheaper. */
export class Damage {
  /** The latest. Boxes come from left to right. */
  first: Patch | undefined = undefined;
  private spare: Patch | undefined = undefined;

  constructor(private readonly painter: Painter) {}

  /** `near` is a sprite that will still be in the list when the box is sent. */
  add(left: number, top: number, right: number, bottom: number, near: Sprite): void {
    this.painter.credit -= SCRIPT_PIXELS;
    let patch = this.first;
    for (; patch && patch.left + REACH > left; patch = patch.next) {
      if (patch.top - GAP < bottom) if (patch.bottom + GAP > top) if (join(patch, left, top, right, bottom)) return;
    }
    patch = this.spare ?? new Patch();
    this.spare = patch.next;
    patch.left = left;
    patch.top = top;
    patch.right = right;
    patch.bottom = bottom;
    patch.near = near;
    patch.next = this.first;
    this.first = patch;
  }

  send(): void {
    for (let patch; (patch = this.first); this.spare = patch) {
      this.painter.send(patch.left, patch.top, patch.right, patch.bottom, patch.near);
      this.first = patch.next;
      patch.next = this.spare;
    }
  }
}

/** Grows the patch to hold the box, if that is cheaper than sending both. Says whether it did. */
function join(patch: Patch, left: number, top: number, right: number, bottom: number): boolean {
  const apart = (right - left) * (bottom - top) + (patch.right - patch.left) * (patch.bottom - patch.top);
  if (patch.left < left) left = patch.left;
  if (patch.top < top) top = patch.top;
  if (patch.right > right) right = patch.right;
  if (patch.bottom > bottom) bottom = patch.bottom;
  if (right - left > LONGEST_SIDE || bottom - top > LONGEST_SIDE) return false;
  if ((right - left) * (bottom - top) - apart > WORTH_MERGING) return false;
  patch.left = left;
  patch.top = top;
  patch.right = right;
  patch.bottom = bottom;
  return true;
}
