import type { Bitmap, Display } from "../../hal/ports";
import { SHEETS } from "./masks.baked";

/** All the masks of one width, stacked, so that each is one run of bytes in flash. */
export interface Sheet {
  readonly offset: number;
  readonly width: number;
  readonly height: number;
}

/** One picture, trimmed to its ink. `left` and `top` place it from the pixel that holds the body's centre. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  readonly row: number;
  readonly colour: number;
  readonly left: number;
  readonly top: number;
  readonly sheet: number;
}

/** Equal cells for the characters from space to underscore, from `row` down its sheet. */
export interface Font {
  readonly advance: number;
  readonly width: number;
  readonly height: number;
  readonly row: number;
  readonly sheet: number;
}

/** A bitmap for each sheet. */
export function openSheets(display: Display): Bitmap[] {
  return SHEETS.map(({ offset, width, height }) => display.bitmap(offset, width, height));
}
