import type { SpriteList } from "./sprite-list";

/**
 * Finds which sprites are alone, and so can be sent without a search for others. Each is compared only with those that
 * start within its width.
 */
export function findOverlaps(list: SpriteList): void {
  const { head, width, height } = list;
  // How far any box reaches, to the right and down.
  let furthest = width;
  let lowest = height;
  for (let it = list.tail.previous, other, right, bottom; it !== head; it = it.previous) {
    if ((right = it.right) > furthest) furthest = right;
    if ((bottom = it.bottom) > lowest) lowest = bottom;
    it.alone = true;
    for (other = it; (other = other.next).left < right;) {
      if (other.top < bottom) if (other.bottom > it.top) other.alone = it.alone = false;
    }
  }
  list.overRight = furthest - width;
  list.overBottom = lowest - height;
}
