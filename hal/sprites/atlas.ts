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
 * from the pixel that holds the sprite's centre. A font's characters follow one another down its sheet.
 *
 * A slope is a line of LONGEST_LINE pixels, drawn from left to right. A shorter line is the start of the nearest slope,
 * so it is as smooth as a look, and costs Poco one command.
 */
import { FIRST_LINE, type Font, type FontName, LONGEST_LINE, type TextLine } from "../ports";

export const FONT_NAMES: readonly FontName[] = Object.freeze(["small", "medium", "large", "title"]);
/** A font has the characters from space to underscore. */
export const FIRST_CHARACTER = 32;
export const CHARACTERS = 64;
export const OFFSET_BITS = 15;

const FONTS_AT = 2;
const FONT_SIZE = 5;
const SHEETS_AT = FONTS_AT + FONT_NAMES.length * FONT_SIZE;
const SHEET_SIZE = 4;
const SLOPE_SIZE = 2;
const LOOK_SIZE = 7;

// The slopes are in this order: the shallow ones from rising to falling, the steep that fall, and the steep that rise.
const FALLING = 2 * LONGEST_LINE + 1;
const RISING = FALLING + LONGEST_LINE;
export const SLOPES = RISING + LONGEST_LINE;

/** One look, as a canvas takes it. `left` and `top` place it from the sprite's centre. */
export interface Mask {
  bitmap: Bitmap | undefined;
  colour: number;
  row: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface BakedFont extends Font {
  readonly sheet: number;
  readonly row: number;
}

/** Reads the table where it lies, so that on a board it stays in flash. */
export class Atlas {
  private readonly table: Int16Array;
  private readonly looksAt: number;
  readonly sheets: Bitmap[] = [];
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

  /** Fills in a mask, so that a change of look makes no garbage. */
  read(look: number, mask: Mask): void {
    if (look >= FIRST_LINE) return this.readLine(look, mask);
    const table = this.table;
    const at = this.looksAt + look * LOOK_SIZE;
    mask.left = table[at];
    if (look < 0 || mask.left === undefined) return this.readQuestionMark(mask);
    mask.top = table[at + 1];
    mask.width = table[at + 2];
    mask.height = table[at + 3];
    mask.bitmap = this.sheets[table[at + 4]];
    mask.row = table[at + 5];
    mask.colour = table[at + 6] & 0xffff;
  }

  /** Unpacks what `lineLook` packed. */
  private readLine(look: number, mask: Mask): void {
    const dx = (look >> 23) & 63;
    const dy = ((look >> 16) & 127) - LONGEST_LINE;
    const rows = dy < 0 ? 0 - dy : dy;
    if (dx > LONGEST_LINE || rows > LONGEST_LINE) return this.readQuestionMark(mask);
    const slope =
      rows > dx
        ? (dy < 0 ? RISING : FALLING) + stretched(dx, rows)
        : LONGEST_LINE + (dy < 0 ? 0 - stretched(rows, dx) : stretched(rows, dx));
    const at = this.looksAt - (SLOPES - slope) * SLOPE_SIZE;
    mask.left = 0;
    mask.top = dy < 0 ? dy : 0;
    mask.width = dx + 1;
    mask.height = rows + 1;
    mask.bitmap = this.sheets[this.table[at]];
    mask.row = this.table[at + 1] + mask.top;
    mask.colour = look & 0xffff;
  }

  /** It stands for a look that was never baked, so that a game's mistake is seen and stops nothing. */
  private readQuestionMark(mask: Mask): void {
    const { width, height, sheet, row } = this.fonts.medium;
    Object.assign(mask, { left: 0 - (width >> 1), top: 0 - (height >> 1), width, height, colour: 0xffff });
    mask.bitmap = this.sheets[sheet];
    mask.row = row + ("?".charCodeAt(0) - FIRST_CHARACTER) * height;
  }
}

export function fontsIn(masks: ArrayBufferLike): Record<FontName, BakedFont> {
  const fonts = FONT_NAMES.map((name, index) => {
    const [advance, width, height, sheet, row] = new Int16Array(masks, 2 * (FONTS_AT + index * FONT_SIZE), FONT_SIZE);
    return [name, { index, advance, width, height, sheet, row }];
  });
  return Object.fromEntries(fonts);
}

/** The pixels from the left end of a slope to its right end. */
export function wayOf(slope: number): [dx: number, dy: number] {
  if (slope < FALLING) return [LONGEST_LINE, slope - LONGEST_LINE];
  return slope < RISING ? [slope - FALLING, LONGEST_LINE] : [slope - RISING, 0 - LONGEST_LINE];
}

/** What `short` becomes when `long` is stretched to LONGEST_LINE. It counts, since a division would make a double. */
function stretched(short: number, long: number): number {
  let result = short;
  while (result * long + (long >> 1) < short * LONGEST_LINE) result++;
  return result;
}

/** A small letter's code is so much higher than its capital's. */
const CASE_STEP = 32;

/** Draws the characters that fall between `left` and `right`, into the open rectangle. */
export function drawText(canvas: Brush, atlas: Atlas, line: Omit<TextLine, "backed">, left = 0, right = 0x7fff): void {
  const { text, colour, y } = line;
  const { advance, width, height, sheet, row } = atlas.font(line.font.index);
  const bitmap = atlas.sheets[sheet];
  for (let i = 0, x = line.x, length = text.length; x < right && i < length; i++, x += advance) {
    if (x + width <= left) continue;
    let index = text.charCodeAt(i) - FIRST_CHARACTER;
    if (index >= CHARACTERS) index -= CASE_STEP;
    if (index > 0 && index < CHARACTERS) canvas.drawGray(bitmap, colour, x, y, 0, row + index * height, width, height);
  }
}

/** A host's handle on some of the atlas's pixels. Only the canvas looks inside. */
export type Bitmap = object;

/**
 * The part of Commodetto's Poco that the layer uses, so that a Moddable host hands over Poco itself with no wrapper to
 * pay for. Colours are RGB565. `begin` takes a rectangle that is wholly on the panel and not empty; the rest clip to it.
 * There is no frame buffer: every pixel of the rectangle must be painted before `end` sends it.
 */
export interface Canvas {
  begin(x: number, y: number, width: number, height: number): void;
  fillRectangle(colour: number, x: number, y: number, width: number, height: number): void;
  drawGray(bitmap: Bitmap, colour: number, x: number, y: number, sx: number, sy: number, sw: number, sh: number): void;
  end(): void;
}

/** A canvas takes so many masks and fills in one rectangle, beside the fill of its background. */
export const MOST_MASKS = 200;

/** Paints into a rectangle that another has opened. */
export type Brush = Pick<Canvas, "fillRectangle" | "drawGray">;

/** What the sprite layer paints on. */
export interface Surface {
  /** These three may change when the panel is configured. */
  readonly width: number;
  readonly height: number;
  readonly canvas: Canvas;
  /** The baked atlas. */
  readonly masks: ArrayBufferLike;
  /** Wraps the 4-bit pixels that start `offset` bytes into `masks`. */
  bitmap(offset: number, width: number, height: number): Bitmap;
}
