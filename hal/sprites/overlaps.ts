import type { Captions } from "./captions";
import type { SpriteList } from "./sprite-list";

/**
 * Finds which sprites are alone, and so can be sent without a search for others, and how wide the widest is. Each is
 * compared only with those that start within its width.
 */
export function findOverlaps(list: SpriteList, captions: Captions): void {
  const { head, width, height } = list;
  const { clearTop, clearBottom } = captions;
  let widest = 0;
  // How far any box hangs over the right and the bottom.
  let overRight = 0;
  let overBottom = 0;
  for (let it = list.tail.previous, other, right, top, bottom; it !== head; it = it.previous) {
    if ((right = it.right) - it.left > widest) widest = right - it.left;
    top = it.top;
    bottom = it.bottom;
    if (((top - clearTop) | (clearBottom - bottom) | (width - right)) >= 0) it.alone = true;
    else {
      it.alone = right <= width && bottom <= height && !captions.touch(it);
      if (right - width > overRight) overRight = right - width;
      if (bottom - height > overBottom) overBottom = bottom - height;
    }
    for (other = it; (other = other.next).left < right;) {
      if (other.top < bottom) if (other.bottom > top) other.alone = it.alone = false;
    }
  }
  list.widest = widest;
  if (overRight | overBottom) markUnderOverhangs(list, overRight, overBottom);
}

/** What hangs over one edge may lie on any sprite that is as near the opposite one. */
function markUnderOverhangs(list: SpriteList, right: number, bottom: number): void {
  let it = list.head;
  while ((it = it.next).left < right) it.alone = false;
  if (bottom) for (const tail = list.tail; it !== tail; it = it.next) if (it.top < bottom) it.alone = false;
}
