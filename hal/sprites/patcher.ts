import { PIXEL_BITS } from "../ports";
import type { Atlas, Mask } from "./atlas";
import { COLUMN_BITS, COLUMNS, type Grid, LARGE, ROW_BITS } from "./grid";
import { moveBefore, unlink, WHEEL } from "./lane";
import { LINE, wearLine } from "./line";
import type { Paint } from "./painter";
import { type Drift, FAR, FRACTION, HIDDEN, NEVER, type Sprite } from "./sprite";

/** A sprite that lands further than this from its patch, in pixels, gets a rectangle of its own. */
const JUMP = 32;

/**
 * Sends a sprite that is due, and any others in its cell that are, as a patch: one rectangle over where they were and
 * where they are. A rectangle costs as much as 900 pixels before its first, so that is quicker than one for each.
 */
export function patcher(grid: Grid, atlas: Atlas, paint: Paint): (sprite: Sprite, now: number) => void {
  const { width, height, cells } = grid;
  const mask = {} as Mask;
  // The patch in hand.
  let left = 0;
  let top = 0;
  let right = 0;
  let bottom = 0;

  function patch(sprite: Sprite, now: number): void {
    left = top = FAR;
    right = bottom = 0;
    if (sprite.cell === LARGE) (sprite.drift ? step : change)(sprite, now);
    else {
      for (let it = cells[sprite.cell], next; it; it = next) {
        next = it.nextInCell;
        if (it.due <= now) (it.drift ? step : change)(it, now);
      }
    }
    if (left < right) paint(left, top, right, bottom);
  }

  /** Takes a sprite along its drift to this tick, and works out when it will next be due. */
  function step(it: Sprite, now: number): void {
    if (it.left === FAR) grid.file(wear(it));
    const drift = it.drift as Drift;
    let n = now - drift.since;
    let dx = drift.x + drift.vx * n;
    let dy = drift.y + drift.vy * n;
    drift.since = now++;
    drift.x = dx & FRACTION;
    drift.y = dy & FRACTION;
    for (n = (drift.isLevel ? dx : dy) & FRACTION; !((n += drift.speed) >> PIXEL_BITS);) now++;
    moveBefore(it.lane.wheel[(it.due = now) & (WHEEL - 1)], it);

    dx >>= PIXEL_BITS;
    dy >>= PIXEL_BITS;
    if ((n = dx < 0 ? it.left + dx : it.left) < left) left = n;
    if ((n = dy < 0 ? it.top + dy : it.top) < top) top = n;
    if ((n = dx > 0 ? it.right + dx : it.right) > right) right = n;
    if ((n = dy > 0 ? it.bottom + dy : it.bottom) > bottom) bottom = n;
    it.right += dx;
    it.bottom += dy;
    n = ((it.top += dy) >> ROW_BITS) * COLUMNS + ((it.left += dx) >> COLUMN_BITS);
    if (n !== it.cell || right > width || bottom > height) grid.update(it);
  }

  /** Gives a sprite the look and place that are wanted, or takes it away. */
  function change(it: Sprite): void {
    unlink(it);
    cover(it);
    if (it.look === HIDDEN) return grid.remove(it);
    it.due = NEVER;
    wear(it);
    const hasJumped =
      left !== FAR && Math.max(left - it.right, it.left - right, top - it.bottom, it.top - bottom) > JUMP;
    if (!hasJumped) cover(it);
    grid.update(it);
    if (hasJumped) paint(it.left, it.top, it.right, it.bottom);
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
