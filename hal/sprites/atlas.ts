/**
 * The atlas holds every look and font, baked for one size of panel. It starts with a table of 16-bit numbers:
 *
 *     how many sheets, how many looks
 *     for each font:  advance, width, height, sheet, row
 *     for each sheet: width, height, the low 15 bits of its offset in bytes, the rest of them
 *     for each slope: sheet, the row of its left end
 *     for each look:  left, top, width, height, sheet, row, colour
 *
 * A sheet is 4-bit masks stacked against its left side, and `row` is where one starts. A look's left and top place it
 * from the pixel that holds the sprite's centre. A font's characters follow one another down its sheet. The
 * slopes are what lines are cut from.
 */
import type { Font, FontName } from "../ports";
import { SLOPES } from "./line";
import type { Bitmap, Surface } from "./surface";

export const FONT_NAMES: readonly FontName[] = Object.freeze(["small", "medium", "large", "title"]);
/** From space to underscore. */
export const FIRST_CHARACTER = 32;
export const CHARACTERS = 64;
export const OFFSET_BITS = 15;

const FONTS_AT = 2;
const FONT_SIZE = 5;
const SHEETS_AT = FONTS_AT + FONT_NAMES.length * FONT_SIZE;
const SHEET_SIZE = 4;
const SLOPE_SIZE = 2;
const LOOK_SIZE = 7;

/** One look, as a canvas takes it. */
export interface Mask {
  bitmap: Bitmap | undefined;
  colour: number;
  row: number;
  width: number;
  height: number;
  offsetX: number;
  offsetY: number;
}

export interface BakedFont extends Font {
  readonly sheet: number;
  readonly row: number;
}

export function fontsIn(masks: ArrayBufferLike): Record<FontName, BakedFont> {
  const fonts = FONT_NAMES.map((name, index) => {
    const [advance, width, height, sheet, row] = new Int16Array(masks, 2 * (FONTS_AT + index * FONT_SIZE), FONT_SIZE);
    return [name, { index, advance, width, height, sheet, row }];
  });
  return Object.fromEntries(fonts);
}

/** Reads the table where it lies, so that on a board it stays in flash. */
export class Atlas {
  private readonly table: Int16Array;
  private readonly looksAt: number;
  readonly sheets = Array.of<Bitmap>();
  readonly fonts: Record<FontName, BakedFont>;
  private readonly fontsInOrder: readonly BakedFont[];

  constructor(surface: Pick<Surface, "masks" | "bitmap">) {
    const [sheets, looks] = new Int16Array(surface.masks, 0, FONTS_AT);
    this.looksAt = SHEETS_AT + sheets * SHEET_SIZE + SLOPES * SLOPE_SIZE;
    this.table = new Int16Array(surface.masks, 0, this.looksAt + looks * LOOK_SIZE);
    for (let sheet = 0; sheet < sheets; sheet++) {
      const [width, height, low, high] = this.table.subarray(SHEETS_AT + sheet * SHEET_SIZE);
      this.sheets.push(surface.bitmap(low | (high << OFFSET_BITS), width, height));
    }
    this.fonts = fontsIn(surface.masks);
    this.fontsInOrder = Object.values(this.fonts);
  }

  font(index: number): BakedFont {
    return this.fontsInOrder[index];
  }

  /** Fills in only the bitmap, and the row of the line's left end. */
  readSlope(slope: number, mask: Mask): void {
    const at = this.looksAt - (SLOPES - slope) * SLOPE_SIZE;
    mask.bitmap = this.sheets[this.table[at]];
    mask.row = this.table[at + 1];
  }

  /** Fills in a mask, so that a change of look makes no garbage. */
  read(look: number, mask: Mask): void {
    const table = this.table;
    const at = this.looksAt + look * LOOK_SIZE;
    if (look < 0 || (mask.offsetX = table[at]) === undefined) throw new RangeError(`No look ${look} was baked`);
    mask.offsetY = table[at + 1];
    mask.width = table[at + 2];
    mask.height = table[at + 3];
    mask.bitmap = this.sheets[table[at + 4]];
    mask.row = table[at + 5];
    mask.colour = table[at + 6] & 0xffff;
  }
}
