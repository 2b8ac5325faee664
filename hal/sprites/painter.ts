import { BLACK, PIXEL_BITS } from "../ports";
import { type Atlas, type Bitmap, type Canvas, LINE, type Mask, wearLine } from "./atlas";
import {
  COLUMN_BITS,
  COLUMNS,
  type Drift,
  FAR,
  FRACTION,
  type Grid,
  HIDDEN,
  LARGE,
  ROW_BITS,
  type Sprite,
} from "./grid";
import { moveBefore, unlink, WHEEL } from "./lane";
import { BAND_BITS, type PanelText } from "./text";

/** Sends a rectangle, with the sprites and text that touch it. It may hang over the panel's edges. */
export type Paint = (left: number, top: number, right: number, bottom: number) => void;

/** It is a closure, since XS reads a closure's variables in a third of the time that it takes for fields. */
export function painter(canvas: Canvas, grid: Grid, text: PanelText): Paint {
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

    if (text.bands & ((2 << (bottom >> BAND_BITS)) - (1 << (top >> BAND_BITS))))
      text.draw(canvas, left, top, right, bottom);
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

/** What a rectangle costs before its first pixel, with its script, in pixels sent and drawn. */
const RECTANGLE_PIXELS = 1200;

/**
 * Sends a sprite that is due as a patch: one rectangle over where it was and where it is. Others in its cell that are due
 * join the patch, if that is quicker than a rectangle of their own. In a hurry, only those that cannot wait do.
 */
export function patcher(
  grid: Grid,
  atlas: Atlas,
  paint: Paint,
): (sprite: Sprite, now: number, isHurried: boolean) => void {
  const { width, height, cells } = grid;
  const mask = {} as Mask;
  // The patch in hand.
  let left = 0;
  let top = 0;
  let right = 0;
  let bottom = 0;

  function patch(sprite: Sprite, now: number, isHurried: boolean): void {
    const cell = sprite.cell;
    left = top = FAR;
    right = bottom = 0;
    (sprite.drift ? step : change)(sprite, now);
    for (let it = cells[cell], next; it; it = next) {
      next = it.nextInCell;
      if (it.next === it || it.due > now) continue;
      if (isHurried && it.lane.patience > 0) continue;
      if (isWorthJoining(it)) (it.drift ? step : change)(it, now);
    }
    if (left < right) paint(left, top, right, bottom);
  }

  /** Takes a sprite along its drift to this tick, and works out when it will next be due. */
  function step(it: Sprite, now: number): void {
    if (it.left === FAR) grid.file(wear(it));
    const drift = it.drift as Drift;
    const ticks = now - drift.since;
    let dx = drift.x + drift.vx * ticks;
    let dy = drift.y + drift.vy * ticks;
    drift.since = now;
    drift.x = dx & FRACTION;
    drift.y = dy & FRACTION;

    let edge = (drift.isLevel ? dx : dy) & FRACTION;
    do now++;
    while (!((edge += drift.speed) >> PIXEL_BITS));
    moveBefore(it.lane.wheel[(it.due = now) & (WHEEL - 1)], it);

    // The patch takes in its old box and its new one. It is written out, since this runs for most sprites that are sent.
    dx >>= PIXEL_BITS;
    dy >>= PIXEL_BITS;
    if ((edge = dx < 0 ? it.left + dx : it.left) < left) left = edge;
    if ((edge = dy < 0 ? it.top + dy : it.top) < top) top = edge;
    if ((edge = dx > 0 ? it.right + dx : it.right) > right) right = edge;
    if ((edge = dy > 0 ? it.bottom + dy : it.bottom) > bottom) bottom = edge;
    it.right += dx;
    it.bottom += dy;
    const cell = ((it.top += dy) >> ROW_BITS) * COLUMNS + ((it.left += dx) >> COLUMN_BITS);
    if (cell !== it.cell || right > width || bottom > height) grid.update(it);
  }

  /** Gives a sprite the look and place that are wanted, or takes it away. */
  function change(it: Sprite): void {
    const isNew = it.left === FAR;
    unlink(it);
    cover(it);
    if (it.look === HIDDEN) return grid.remove(it);
    wear(it);
    // The grid may take a new one to the far side of the panel, away from the rest of the patch.
    if (isNew) cover(it);
    grid.update(it);
    if (isNew) return;
    if (isWorthJoining(it)) cover(it);
    else paint(it.left, it.top, it.right, it.bottom);
  }

  function isWorthJoining(it: Sprite): boolean {
    const across = (it.right > right ? it.right : right) - (it.left < left ? it.left : left);
    const down = (it.bottom > bottom ? it.bottom : bottom) - (it.top < top ? it.top : top);
    return across * down < (right - left) * (bottom - top) + RECTANGLE_PIXELS;
  }

  /** Gives a sprite its look, round its centre. */
  function wear(it: Sprite): Sprite {
    if (it.look === LINE) return wearLine(it, atlas, mask);
    atlas.read(it.look, mask);
    it.bitmap = mask.bitmap;
    it.colour = mask.colour;
    it.row = mask.row;
    it.right = (it.left = it.x + mask.offsetX) + mask.width;
    it.bottom = (it.top = it.y + mask.offsetY) + mask.height;
    return it;
  }

  function cover(it: Sprite): void {
    if (it.left < left) left = it.left;
    if (it.top < top) top = it.top;
    if (it.right > right) right = it.right;
    if (it.bottom > bottom) bottom = it.bottom;
  }

  return patch;
}
