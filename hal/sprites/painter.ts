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
  /** How many more masks the open rectangle can take. It is negative once one has been left out. */
  let room = 0;

  function paint(near: Sprite, left: number, top: number, right: number, bottom: number): void {
    if (painter.isPaused) return;
    canvas.begin(left, top, right - left, bottom - top);
    canvas.fillRectangle(BLACK, 0, 0, right, bottom);
    room = MOST_MASKS;
    drawSprites(near, left, top, right, bottom, 0, 0);
    if (left < sprites.overRight || top < sprites.overBottom) drawOverhangs(near, left, top, right, bottom);
    if (text.bands & ((2 << (bottom >> BAND_BITS)) - (1 << (top >> BAND_BITS))))
      room = text.draw(canvas, left, top, right, bottom, room);
    canvas.end();
    if (room < 0) paintTiles(near, left, top, right, bottom);
  }

  /**
   * Draws the sprites that touch a box, each so many pixels to the left and up. They go on from right to left. A sprite
   * changes its place in that order only while all of it is sent, so two rectangles never disagree on which is on top.
   */
  function drawSprites(
    it: Sprite,
    left: number,
    top: number,
    right: number,
    bottom: number,
    dx: number,
    dy: number,
  ): void {
    while (it.left < right) it = it.after;
    for (const furthest = left - sprites.widest; (it = it.before).left > furthest;) {
      // On XS these are quicker than one test with ||.
      if (it.top >= bottom) continue;
      if (it.top + it.height <= top) continue;
      if (it.left + it.width <= left) continue;
      if (it.left >= right) continue;
      if (--room < 0) return;
      canvas.drawGray(it.bitmap as Bitmap, it.colour, it.left - dx, it.top - dy, 0, it.row, it.width, it.height);
    }
  }

  /** Draws what hangs over the panel's right and bottom edges, and so shows at the left and the top. */
  function drawOverhangs(near: Sprite, left: number, top: number, right: number, bottom: number): void {
    if (top < sprites.overBottom) drawSprites(near, left, top + height, right, bottom + height, 0, height);
    if (left >= sprites.overRight) return;
    drawSprites(sprites.end, left + width, top, right + width, bottom, width, 0);
    if (top < sprites.overBottom)
      drawSprites(sprites.end, left + width, top + height, right + width, bottom + height, width, height);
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
