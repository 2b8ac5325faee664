import { BLACK } from "../ports";
import { type Bitmap, type Canvas, MOST_MASKS } from "./atlas";
import { CELL_BITS, type Grid } from "./grid";
import type { PanelText } from "./text";

/** Sends a rectangle, with the sprites and text that touch it. Right and bottom are just outside. */
export type Paint = (left: number, top: number, right: number, bottom: number) => void;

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
export function painterOf(canvas: Canvas, grid: Grid, text: PanelText): Painter {
  const { width, height, cells, columns } = grid;
  const painter = { isPaused: true, paint, paintAnywhere };

  /**
   * Sprites go on cell by cell. One changes its place in that order only while all of it is sent, so two rectangles
   * never disagree on which is on top. It is one function, since a call for the search costs 0.3 ms of a crowded frame.
   */
  function paint(left: number, top: number, right: number, bottom: number): void {
    if (painter.isPaused) return;
    canvas.begin(left, top, right - left, bottom - top);
    canvas.fillRectangle(BLACK, 0, 0, right, bottom);
    let room = MOST_MASKS;
    let dx = 0;
    let dy = 0;
    for (;;) {
      // The cells end at the panel's edges, and a search that has moved on lies past them.
      let column = right + grid.widest;
      let row = bottom + grid.tallest;
      const firstColumn = (dx ? width : left) >> CELL_BITS;
      const lastColumn = (column < width ? column : width) >> CELL_BITS;
      const lastRow = ((row < height ? row : height) >> CELL_BITS) * columns;
      row = ((dy ? height : top) >> CELL_BITS) * columns;
      let it;
      do {
        column = firstColumn;
        do {
          for (it = cells[row + column]; it; it = it.nextInCell) {
            // On XS these are quicker than one test with ||.
            if (it.top >= bottom) continue;
            if (it.left >= right) continue;
            if (it.top + it.height <= top) continue;
            if (it.left + it.width <= left) continue;
            if (--room < 0) break;
            canvas.drawGray(it.bitmap as Bitmap, it.colour, it.left - dx, it.top - dy, 0, it.row, it.width, it.height);
          }
        } while (++column <= lastColumn);
      } while ((row += columns) <= lastRow);
      // What hangs over the bottom or the right edge shows at the other side, so the search is repeated a panel further on.
      if (top < grid.overBottom) {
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
      if (left >= grid.overRight) break;
      dx += width;
      left += width;
      right += width;
    }
    if (top < text.bottom) room = text.draw(canvas, left - dx, top, right - dx, bottom, room);
    canvas.end();
    if (room < 0) paintTiles(left - dx, top, right - dx, bottom);
  }

  function paintAnywhere(left: number, top: number, right: number, bottom: number): void {
    if ((left | top | (width - right) | (height - bottom)) >= 0) paint(left, top, right, bottom);
    else paintOverEdge(left, top, right, bottom);
  }

  function paintOverEdge(left: number, top: number, right: number, bottom: number): void {
    paintClipped(left, top, right, bottom);
    if (!grid.wraps) return;
    const dx = left < 0 ? width : right > width ? 0 - width : 0;
    const dy = top < 0 ? height : bottom > height ? 0 - height : 0;
    if (dx) paintClipped(left + dx, top, right + dx, bottom);
    if (dy) paintClipped(left, top + dy, right, bottom + dy);
    if (dx && dy) paintClipped(left + dx, top + dy, right + dx, bottom + dy);
  }

  function paintClipped(left: number, top: number, right: number, bottom: number): void {
    if (left < 0) left = 0;
    if (top < 0) top = 0;
    if (right > width) right = width;
    if (bottom > height) bottom = height;
    if (left < right && top < bottom) paint(left, top, right, bottom);
  }

  /** A single tile that is too full is left as it is, since its masks hide one another. */
  function paintTiles(left: number, top: number, right: number, bottom: number): void {
    if (right - left <= TILE && bottom - top <= TILE) return;
    for (let y = top; y < bottom; y += TILE) {
      for (let x = left; x < right; x += TILE) paint(x, y, Math.min(x + TILE, right), Math.min(y + TILE, bottom));
    }
  }

  return painter;
}
