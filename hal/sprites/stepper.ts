import { BLACK, PIXEL_BITS } from "../ports";
import type { Captions } from "./captions";
import { PIXEL, type Sprite } from "./sprite";
import { reorder, type SpriteList } from "./sprite-list";
import type { Bitmap, Canvas } from "./surface";

/**
 * The short way to send a drifting sprite that is alone, which half of all rectangles take. It costs a third of a patch.
 * It does nothing, and says so, unless the sprite stays within its box and is clear of the edges and of text.
 */
export function stepper(canvas: Canvas, list: SpriteList, captions: Captions): (sprite: Sprite) => boolean {
  const width = list.width;
  return (it) => {
    const { left, top, right, bottom } = it;
    if (!it.speed || it.look !== it.drawnLook || right > width || bottom > captions.clearBottom) return false;
    if (left < list.overRight || top < list.overBottom || top < captions.clearTop) return false;
    const ticks = (list.now - it.since) | 0;
    const x = ((it.pathX + it.vx * ticks) >> PIXEL_BITS) + it.boxX;
    const y = ((it.pathY + it.vy * ticks) >> PIXEL_BITS) + it.boxY;
    const maskX = x + it.insetX;
    const maskY = y + it.insetY;
    const across = it.width;
    const down = it.height;
    if ((x | y | (right - maskX - across) | (bottom - maskY - down) | (maskX - left) | (maskY - top)) < 0) return false;

    canvas.begin(left, top, right - left, bottom - top);
    canvas.fillRectangle(BLACK, 0, 0, right, bottom);
    canvas.drawGray(it.bitmap as Bitmap, it.colour, maskX, maskY, 0, it.row, across, down);
    canvas.end();

    it.lag &= PIXEL - 1;
    it.waited = 0;
    it.right = (it.left = x) + right - left;
    it.bottom = (it.top = y) + bottom - top;
    if (x < it.previous.left || x > it.next.left) reorder(it);
    return true;
  };
}
