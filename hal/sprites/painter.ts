import { BLACK } from "../ports";
import { type Bitmap, type Canvas, MOST_MASKS } from "./atlas";
import type { SortedSprites } from "./sorted";
import type { Sprite } from "./sprite";
import { BAND_BITS, type PanelText } from "./text";

/**
 * Sends a rectangle, with the sprites and text that touch it. Right and bottom are just outside. The search for sprites
 * begins at `near`, which may be any member of the sorted list.
 */
export type Paint = (near: Sprite, left: number, top: number, right: number, bottom: number) => void;

export interface Painter {
  /** The whole panel is going to be sent, so no rectangle is. */
  isPaused: boolean;
  /** The rectangle must be on the panel, and not empty. */
  readonly paint: Paint;
  /** What is off the panel is painted at the other side if the panel wraps, and is otherwise left out. */
  readonly paintAnywhere: Paint;
}

/** A rectangle with more masks than the canvas holds is sent in squares of this side. */
const TILE = 32;

/** It is a closure, since XS reads a closure's variables in a third of the time that it takes for fields. */
export function painterOf(canvas: Canvas, sprites: SortedSprites, text: PanelText): Painter {
  const { width, height } = sprites;
  const painter = { isPaused: true, paint, paintAnywhere };

  /**
   * Sprites go on from right to left. One changes its place in that order only while all of it is sent, so two rectangles
   * never disagree on which is on top. It is one function, since a call for the search costs 0.3 ms of a crowded frame.
   */
  function paint(it: Sprite, left: number, top: number, right: number, bottom: number): void {
    if (painter.isPaused) return;
    canvas.begin(left, top, right - left, bottom - top);
    canvas.fillRectangle(BLACK, 0, 0, right, bottom);
    let room = MOST_MASKS;
    let dx = 0;
    let dy = 0;
    for (;;) {
      while (it.left < right) it = it.after;
      const furthest = left - sprites.widest;
      while ((it = it.before).left > furthest) {
        // On XS these are quicker than one test with ||.
        if (it.top >= bottom) continue;
        if (it.top + it.height <= top) continue;
        if (it.left + it.width <= left) continue;
        if (it.left >= right) continue;
        if (--room < 0) break;
        canvas.drawGray(it.bitmap as Bitmap, it.colour, it.left - dx, it.top - dy, 0, it.row, it.width, it.height);
      }
      // What hangs over the bottom or the right edge shows at the other side, so the search is repeated a panel further on.
      if (top < sprites.overBottom) {
        dy += height;
        top += height;
        bottom += height;
        continue;
      }
      if (dy) {
        top -= dy;
        bottom -= dy;
        dy = 0;
      }
      if (left >= sprites.overRight) break;
      dx += width;
      left += width;
      right += width;
      it = sprites.end;
    }
    if (text.bands & ((2 << (bottom >> BAND_BITS)) - (1 << (top >> BAND_BITS))))
      room = text.draw(canvas, left - dx, top, right - dx, bottom, room);
    canvas.end();
    if (room < 0) paintTiles(it, left - dx, top, right - dx, bottom);
  }

  function paintAnywhere(near: Sprite, left: number, top: number, right: number, bottom: number): void {
    if ((left | top | (width - right) | (height - bottom)) >= 0) return paint(near, left, top, right, bottom);
    paintClipped(near, left, top, right, bottom);
    if (!sprites.wraps) return;
    const dx = left < 0 ? width : right > width ? 0 - width : 0;
    const dy = top < 0 ? height : bottom > height ? 0 - height : 0;
    const across = dx > 0 ? sprites.end : sprites.start;
    if (dx) paintClipped(across, left + dx, top, right + dx, bottom);
    if (dy) paintClipped(near, left, top + dy, right, bottom + dy);
    if (dx && dy) paintClipped(across, left + dx, top + dy, right + dx, bottom + dy);
  }

  function paintClipped(near: Sprite, left: number, top: number, right: number, bottom: number): void {
    if (left < 0) left = 0;
    if (top < 0) top = 0;
    if (right > width) right = width;
    if (bottom > height) bottom = height;
    if (left < right && top < bottom) paint(near, left, top, right, bottom);
  }

  /** A single tile that is too full is left as it is, since its masks hide one another. */
  function paintTiles(near: Sprite, left: number, top: number, right: number, bottom: number): void {
    if (right - left <= TILE && bottom - top <= TILE) return;
    for (let y = top; y < bottom; y += TILE) {
      for (let x = left; x < right; x += TILE) paint(near, x, y, Math.min(x + TILE, right), Math.min(y + TILE, bottom));
    }
  }

  return painter;
}
