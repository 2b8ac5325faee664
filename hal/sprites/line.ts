/**
 * A line is a sprite like any other. The atlas holds a line of LONGEST_LINE pixels at every slope, drawn from left to
 * right, and a shorter one is the start of one of those. So it is as smooth as a look, and costs Poco one command.
 */
import { LONGEST_LINE } from "../ports";
import type { Atlas, Mask } from "./atlas";
import type { Sprite } from "./sprite";

/** In place of a look. Until it is drawn, its `x` and `y` are its left end and its `row` is the way to the other. */
export const LINE = -2;

// The slopes are in this order: the shallow ones from rising to falling, the steep that fall, and the steep that rise.
const FALLING = 2 * LONGEST_LINE + 1;
const RISING = FALLING + LONGEST_LINE;
export const SLOPES = RISING + LONGEST_LINE;

/** From the left end of a slope's line to its right end. */
export function wayOf(slope: number): [dx: number, dy: number] {
  if (slope < FALLING) return [LONGEST_LINE, slope - LONGEST_LINE];
  return slope < RISING ? [slope - FALLING, LONGEST_LINE] : [slope - RISING, 0 - LONGEST_LINE];
}

/** Gives a line its box and its part of the nearest slope's mask. */
export function wearLine(it: Sprite, atlas: Atlas, mask: Mask): Sprite {
  const dx = it.row >> 16;
  const dy = (it.row << 16) >> 16;
  const rows = dy < 0 ? 0 - dy : dy;
  if (rows > dx) atlas.readSlope((dy < 0 ? RISING : FALLING) + stretched(dx, rows), mask);
  else atlas.readSlope(LONGEST_LINE + (dy < 0 ? -1 : 1) * stretched(rows, dx), mask);
  it.bitmap = mask.bitmap;
  it.row = dy < 0 ? mask.row - rows : mask.row;
  it.right = (it.left = it.x) + dx + 1;
  it.bottom = (it.top = dy < 0 ? it.y + dy : it.y) + rows + 1;
  return it;
}

/** What `short` becomes when `long` is stretched to LONGEST_LINE. It counts, since a division would make a double. */
function stretched(short: number, long: number): number {
  let result = short;
  while (result * long + (long >> 1) < short * LONGEST_LINE) result++;
  return result;
}
