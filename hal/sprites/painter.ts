import { BLACK } from "../ports";
import { BAND_BITS, type Captions } from "./captions";
import { COLUMN_BITS, COLUMNS, type Grid, LARGE, ROW_BITS } from "./grid";
import type { Bitmap, Canvas } from "./surface";

/** Sends a rectangle, with the sprites and text that touch it. It may hang over the panel's edges. */
export type Paint = (left: number, top: number, right: number, bottom: number) => void;

/** It is a closure, since XS reads a closure's variables in a third of the time that it takes for fields. */
export function painter(canvas: Canvas, grid: Grid, captions: Captions): Paint {
  const { width, height, cells } = grid;

  function paint(left: number, top: number, right: number, bottom: number): void {
    if ((left | top | (width - right) | (height - bottom)) < 0) return paintOverEdge(left, top, right, bottom);
    canvas.begin(left, top, right - left, bottom - top);
    canvas.fillRectangle(BLACK, 0, 0, right, bottom);

    // The large sprites go on first, and then those of each cell in reach, row by row. A sprite changes its place in
    // that order only while all of it is sent, so two rectangles never disagree on which of two sprites is on top.
    const reach = grid.reach;
    const row = top > reach ? ((top - reach) >> ROW_BITS) * COLUMNS : 0;
    const end = (((bottom - 1) >> ROW_BITS) + 1) * COLUMNS;
    let first = row + (left > reach ? (left - reach) >> COLUMN_BITS : 0);
    let last = row + ((right - 1) >> COLUMN_BITS);
    for (let it = cells[LARGE], cell = first; ; it = cells[cell++]) {
      for (; it; it = it.nextInCell) {
        // On XS these are quicker than one test with ||.
        if (it.bottom <= top) continue;
        if (it.right <= left) continue;
        if (it.left >= right) continue;
        if (it.top >= bottom) continue;
        canvas.drawGray(
          it.bitmap as Bitmap,
          it.colour,
          it.left,
          it.top,
          0,
          it.row,
          it.right - it.left,
          it.bottom - it.top,
        );
      }
      if (cell <= last) continue;
      if ((cell = first += COLUMNS) >= end) break;
      last += COLUMNS;
    }

    if (captions.bands & ((2 << (bottom >> BAND_BITS)) - (1 << (top >> BAND_BITS))))
      captions.draw(canvas, left, top, right, bottom);
    canvas.end();
  }

  /** Sends the part that is on the panel, and what hangs over at the other side. */
  function paintOverEdge(left: number, top: number, right: number, bottom: number): void {
    if (left < 0) {
      if (right > 0) paint(0, top, right, bottom);
      paint(left + width, top, width, bottom);
    } else if (right > width) {
      if (left < width) paint(left, top, width, bottom);
      paint(0, top, right - width, bottom);
    } else if (top < 0) {
      if (bottom > 0) paint(left, 0, right, bottom);
      paint(left, top + height, right, height);
    } else {
      if (top < height) paint(left, top, right, height);
      paint(left, 0, right, bottom - height);
    }
  }

  return paint;
}
