import type { TextLine } from "../ports";
import { type Atlas, CHARACTERS, FIRST_CHARACTER } from "./atlas";
import type { Brush } from "./surface";

/** From a small letter back to its capital. */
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
