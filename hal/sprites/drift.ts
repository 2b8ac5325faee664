import { PIXEL_BITS } from "../../src/view/scale";
import { ACROSS, FRESH, ONE_OUT, type Sprite, TWO_OUT, URGENT } from "./sprite";
import type { SpriteList } from "./sprite-list";

/**
 * Moves the drifting sprites on. Each steps as a drawn line would, when it crosses a pixel on its faster axis. That
 * leaves it up to a pixel behind on the other, and saves a third of the rectangles.
 */
export function drift(list: SpriteList, ticks: number): void {
  // Declared out here, since XS charges 70 instructions for each declaration that it passes.
  let axis: number, x: number, y: number, fromX: number, fromY: number;
  for (let it = list.head.next, tail = list.tail; it !== tail; it = it.next) {
    if (!(axis = it.axis)) continue;
    x = (it.exactX += it.vx * ticks) >> PIXEL_BITS;
    y = (it.exactY += it.vy * ticks) >> PIXEL_BITS;
    fromX = it.x;
    fromY = it.y;
    if (it.urgency || ticks > 1) catchUp(it, x, y);
    else if (axis === ACROSS ? x !== fromX : y !== fromY) {
      it.left = (it.x = x) < fromX ? x : fromX;
      it.top = (it.y = y) < fromY ? y : fromY;
      it.right = (x > fromX ? x : fromX) + it.width;
      it.bottom = (y > fromY ? y : fromY) + it.height;
      it.urgency = it.patience ? ONE_OUT : URGENT;
    }
  }
}

/** For one that may be more than a step from where the panel shows it. Its box is larger than its mask by that much. */
function catchUp(it: Sprite, x: number, y: number): void {
  if (it.urgency === FRESH) it.fitBox();
  it.moveTo(x, y);
  const across = it.right - it.left - it.width;
  const down = it.bottom - it.top - it.height;
  const out = across > down ? across : down;
  const urgency = out === 0 ? FRESH : out > 2 || !it.patience ? URGENT : out === 2 ? TWO_OUT : ONE_OUT;
  if (urgency > it.urgency) it.urgency = urgency;
}
