import type { Bitmap, Display } from "../../hal/ports";
import { SHEETS } from "./masks.baked";

/** Masks stacked one above another, against its left side. */
export interface Sheet {
  readonly offset: number;
  readonly bits: 1 | 4;
  readonly width: number;
  readonly height: number;
}

/** One picture, trimmed to its ink and its margin. `left` and `top` place it from the pixel that holds the body's centre. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  /** Blank pixels all round. One that has a margin is 1-bit, and has a sheet to itself. */
  readonly margin: number;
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
  return SHEETS.map(({ offset, width, height, bits }) => display.bitmap(offset, width, height, bits));
}
