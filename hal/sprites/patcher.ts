import { PIXEL_BITS } from "../ports";
import type { Atlas, Mask } from "./atlas";
import { COLUMN_BITS, COLUMNS, type Grid, ROW_BITS } from "./grid";
import { moveBefore, unlink, WHEEL } from "./lane";
import { LINE, wearLine } from "./line";
import type { Paint } from "./painter";
import { type Drift, FAR, FRACTION, HIDDEN, type Sprite } from "./sprite";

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
