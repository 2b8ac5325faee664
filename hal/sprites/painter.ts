import { BLACK } from "../ports";
import type { Captions } from "./captions";
import { NOT_DRAWN } from "./sprite";
import type { SpriteList } from "./sprite-list";
import type { Bitmap, Canvas } from "./surface";

/**
 * Sends a box that starts on the panel, with the sprites and the text that touch it. What hangs over an edge is sent at
 * the other side.
 */
export type Paint = (left: number, top: number, right: number, bottom: number) => void;

/** It is a closure, since XS reads a closure's variables in a third of the time that it takes for fields. */
export function painter(canvas: Canvas, list: SpriteList, captions: Captions): Paint {
  const { width, height } = list;

  function paint(left: number, top: number, right: number, bottom: number): void {
    if (right > width || bottom > height) return paintAcrossEdge(left, top, right, bottom);
    canvas.begin(left, top, right - left, bottom - top);
    canvas.fillRectangle(BLACK, 0, 0, right, bottom);
    drawSprites(left, top, right, bottom, 0);
    if (left < list.widest) drawSprites(left + width, top, right + width, bottom, width);
    if (top < captions.clearTop || bottom > captions.clearBottom) captions.draw(canvas, left, top, right, bottom);
    canvas.end();
  }

  function paintAcrossEdge(left: number, top: number, right: number, bottom: number): void {
    if (right > width) {
      paint(left, top, width, bottom);
      paint(0, top, right - width, bottom);
    } else {
      paint(left, top, right, height);
      paint(left, 0, right, bottom - height);
    }
  }

  /**
   * Draws those that touch the box, `lap` pixels to the left of where they are. They go on in the list's order: two that
   * change places do so within a box that is sent, so no other order need be kept.
   */
  function drawSprites(left: number, top: number, right: number, bottom: number, lap: number): void {
    const reach = left - list.widest;
    let it = lap ? list.tail : right < width >> 3 ? list.head : list.cursor;
    while (it.left < right) it = it.next;
    for (let y; (it = it.previous).left > reach;) {
      if ((y = it.bottom) <= top || (it.top >= bottom && y <= height) || it.right <= left) continue;
      // One that hangs over the bottom may touch the box at either side, or at both.
      for (y = it.top; y + it.boxHeight > top; y -= height) {
        if (y >= bottom) continue;
        // Whatever this rectangle is sent for may now lie in its box.
        it.alone = false;
        if (it.drawnLook === NOT_DRAWN) continue;
        const x = it.left + it.insetX - lap;
        canvas.drawGray(it.bitmap as Bitmap, it.colour, x, y + it.insetY, 0, it.row, it.width, it.height);
      }
    }
  }

  return paint;
}
