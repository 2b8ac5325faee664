import { backingOf, type Font, textWidth } from "../../hal/ports";
import { divide } from "../core/fixed";
import type { Captions } from "./captions";
import type { Figures } from "./figures";
import { columnsIn, wrapEvenly } from "./text";

/** Pixels between any text and the panel's sides. */
export const MARGIN = 2;
/** Pixels. A side that is under this has no room to spare. */
export const SHORT_SIDE = 200;

export function isShort({ height }: { readonly height: number }): boolean {
  return height < SHORT_SIDE;
}

/** A line of text or a look, with how much lies above it in the column: so many pixels, and so many gaps. */
interface Piece {
  readonly x: number;
  readonly pixels: number;
  readonly gaps: number;
  readonly text?: { readonly text: string; readonly font: Font; readonly colour: number; readonly blinks: boolean };
  readonly look?: number;
}

/** Stacks lines of text down the middle of the panel. The gaps between them shrink to fit the room that there is. */
export class Column {
  /** With every gap closed. */
  height = 0;
  private gaps = 0;
  private readonly pieces = Array.of<Piece>();

  constructor(readonly width: number) {}

  fits(text: string, font: Font): boolean {
    return textWidth(text, font) <= this.width - 2 * MARGIN;
  }

  /** Centred, on as many lines as it needs. */
  add(text: string, font: Font, colour: number, blinks = false): void {
    for (const line of wrapEvenly(text, columnsIn(this.width - 2 * MARGIN, font))) {
      this.put(line, font, colour, (this.width - textWidth(line, font)) >> 1, blinks);
      this.endLine(font);
    }
  }

  /** On the line in hand. */
  put(text: string, font: Font, colour: number, x: number, blinks = false): void {
    this.pieces.push({ x, pixels: this.height, gaps: this.gaps, text: { text, font, colour, blinks } });
  }

  /** Centred on a pixel of the line in hand. */
  putLook(look: number, x: number, down: number): void {
    this.pieces.push({ x, pixels: this.height + down, gaps: this.gaps, look });
  }

  /** Leaves room for the backing, which would otherwise cut into the next line. */
  endLine(font: Font): void {
    this.height += font.height + backingOf(font);
    this.gaps++;
  }

  skip(pixels: number): void {
    this.height += pixels;
  }

  gap(count: number): void {
    this.gaps += count;
  }

  /** Shows it between two rows of the panel, with gaps of `widestGap` pixels at most. */
  show(captions: Captions, figures: Figures, top: number, bottom: number, widestGap: number): void {
    const free = bottom - top > this.height ? bottom - top - this.height : 0;
    // In sixteenths of a pixel. One more gap than there are leaves some room above the first line too.
    const fitting = divide(free << 4, this.gaps + 1);
    const gap = fitting < widestGap << 4 ? fitting : widestGap << 4;
    const start = top + ((free - (((this.gaps - 1) * gap) >> 4)) >> 1);
    let y = start;
    let gapsAbove = 0;
    for (const { x, pixels, gaps, text, look } of this.pieces) {
      // Each gap is rounded alike, so that the lines of a table are evenly spaced.
      y += ((gaps - gapsAbove) * gap) >> 4;
      gapsAbove = gaps;
      if (look !== undefined) figures.add(look, x, y + pixels);
      else if (text && y + pixels + text.font.height <= bottom) {
        captions.add(text.text, text.font, text.colour, x, y + pixels, text.blinks);
      }
    }
  }
}
