import type { Paint } from "./painter";
import { PIXEL, type Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";

/** What a rectangle costs before its first pixel, in pixels sent and drawn. */
const RECTANGLE_PIXELS = 800;
/** Keeps what one patch holds within Poco's display list, and its time within a few milliseconds. */
const LONGEST_SIDE = 128;
/** A mask that lands further than this from its patch is sent by itself. */
const JUMP = 16;

/**
 * Brings a stale sprite up to date with a patch: one rectangle over where it was and where it is, and over any stale
 * neighbours that are cheaper sent with it. It is a closure, since XS reads its variables in a third of a field's time.
 */
export function patcher(list: SpriteList, paint: Paint): (sprite: Sprite) => void {
  // The patch in hand.
  let left = 0;
  let top = 0;
  let right = 0;
  let bottom = 0;

  function patch(sprite: Sprite): void {
    left = sprite.left;
    top = sprite.top;
    right = sprite.right;
    bottom = sprite.bottom;
    update(sprite);
    if (joinFrom(list.cursor.next) > 1) while (joinFrom(leftmost()) > 0);
    paint(left, top, right, bottom);
  }

  /** The patch holds its old box, which has room for a single step. Any other change may land outside it. */
  function update(it: Sprite): void {
    if (it.lag - it.speed < PIXEL) return list.update(it);
    list.update(it);
    if (it.left - JUMP > right || it.right + JUMP < left || it.top - JUMP > bottom || it.bottom + JUMP < top) {
      paint(it.left, it.top, it.right, it.bottom);
    } else cover(it);
  }

  /** Takes in the stale sprites from this one rightwards that are worth it. Returns how many. */
  function joinFrom(it: Sprite): number {
    let joined = 0;
    for (let next; it.left < right; it = next) {
      next = it.next;
      if (it.top >= bottom || it.bottom <= top || it.lag < PIXEL || it.right <= left || !isWorthJoining(it)) continue;
      cover(it);
      update(it);
      joined++;
    }
    return joined;
  }

  /** The first sprite that could touch the patch. Only a patch that has found a crowd is worth the walk. */
  function leftmost(): Sprite {
    let it = list.cursor;
    for (const reach = left - list.widest; it.left > reach;) it = it.previous;
    return it.next;
  }

  function isWorthJoining(it: Sprite): boolean {
    const width = (it.right > right ? it.right : right) - (it.left < left ? it.left : left);
    const height = (it.bottom > bottom ? it.bottom : bottom) - (it.top < top ? it.top : top);
    const apart = (right - left) * (bottom - top) + it.width * it.height + RECTANGLE_PIXELS;
    return width * height < apart && width <= LONGEST_SIDE && height <= LONGEST_SIDE;
  }

  function cover(it: Sprite): void {
    if (it.left < left) left = it.left;
    if (it.top < top) top = it.top;
    if (it.right > right) right = it.right;
    if (it.bottom > bottom) bottom = it.bottom;
  }

  return patch;
}
