/** Where the cabinet's words go on the panel. A layout can come in play, so only the wrapping of a long line uses doubles. */
import {
  backingOf,
  type Display,
  type Font,
  Patience,
  type SpriteLayer,
  type TextLine,
  textWidth,
} from "../../hal/ports";
import { divide } from "../core/fixed";

/** Pixels between any text and the panel's sides. */
export const MARGIN = 2;
/** A side of fewer pixels than this has no room to spare. */
export const SHORT_SIDE = 200;

export function isShort({ height }: { readonly height: number }): boolean {
  return height < SHORT_SIDE;
}

/** A line of text, or a look, in a column. */
export interface Piece {
  readonly x: number;
  /** What lies above it in the column: so many pixels, and so many gaps. */
  readonly pixels: number;
  readonly gaps: number;
  readonly text: string;
  readonly font: Font;
  readonly colour: number;
  readonly blinks: boolean;
  look?: number;
  /** Where its text went, if the column has been shown and had room for it. */
  slot?: number;
  y: number;
}

/** Stacks lines of text down the middle of the panel. The gaps between them shrink to fit the room that there is. */
export class Column {
  /** In pixels, with every gap closed. */
  height = 0;
  private gaps = 0;
  private readonly pieces: Piece[] = [];
  readonly width: number;
  readonly fonts: SpriteLayer["fonts"];

  constructor(private readonly slots: TextSlots) {
    this.width = slots.display.width;
    this.fonts = slots.fonts;
  }

  fits(text: string, font: Font): boolean {
    return textWidth(text, font) <= this.width - 2 * MARGIN;
  }

  wrap(text: string, font: Font): string[] {
    return this.fits(text, font) ? [text] : wrapEvenly(text, columnsIn(this.width - 2 * MARGIN, font));
  }

  /** Adds centred text, on as many lines as it needs. */
  add(text: string, font: Font, colour: number, blinks = false): void {
    if (this.fits(text, font)) {
      this.put(text, font, colour, (this.width - textWidth(text, font)) >> 1, blinks);
      this.endLine(font);
    } else for (const line of this.wrap(text, font)) this.add(line, font, colour, blinks);
  }

  /** Adds an empty line, for `fill`. */
  addBlank(font: Font): Piece {
    const piece = this.put("", font, 0, this.width >> 1);
    this.endLine(font);
    return piece;
  }

  /** Puts text on the current line. */
  put(text: string, font: Font, colour: number, x: number, blinks = false): Piece {
    this.slots.poll?.();
    const piece = { x, pixels: this.height, gaps: this.gaps, text, font, colour, blinks, y: 0 };
    this.pieces.push(piece);
    return piece;
  }

  /** Puts a look with its centre so many pixels down from the top of the current line. */
  putLook(look: number, x: number, down: number): void {
    const piece = this.put("", this.fonts.small, 0, x);
    piece.look = look;
    piece.y = down;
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
  show(figures: Figures, top: number, bottom: number, widestGap: number): void {
    const free = bottom - top > this.height ? bottom - top - this.height : 0;
    // Gaps are in sixteenths of a pixel. One more gap than there are leaves some room above the first line too.
    const fitting = divide(free << 4, this.gaps + 1);
    const gap = fitting < widestGap << 4 ? fitting : widestGap << 4;
    let y = top + ((free - (((this.gaps - 1) * gap) >> 4)) >> 1);
    let gapsAbove = 0;
    for (const it of this.pieces) {
      // Each gap is rounded alike, so that the lines of a table are evenly spaced.
      y += ((it.gaps - gapsAbove) * gap) >> 4;
      gapsAbove = it.gaps;
      it.y += y + it.pixels;
      if (it.look !== undefined) figures.add(it.look, it.x, it.y);
      else if (it.y + it.font.height <= bottom)
        it.slot = this.slots.add(it.text, it.font, it.colour, it.x, it.y, it.blinks);
    }
  }

  /** Once the column is shown, writes text that is centred where an empty piece was put. */
  fill({ slot, font, x, y }: Piece, text: string, colour: number): void {
    if (slot !== undefined) this.slots.write(slot, text, font, colour, x - (textWidth(text, font) >> 1), y);
  }
}

/** So many of the first slots are for the scores and the lives. */
export const SCORE_SLOTS = 5;

/** The cabinet's text, in numbered slots. A layout may write all of it each time: the layer hears only of changes. */
export class TextSlots {
  readonly fonts: SpriteLayer["fonts"];
  /** Sprites pass behind what is written from now on. */
  backed = false;
  /** Some line has come, gone or changed its size. Whoever keeps clear of the text resets this. */
  moved = false;
  private readonly lines: (TextLine | undefined)[] = [];
  private next = 0;
  /** The slots of the lines that blink, and whether they are lit now. */
  private blinking: number[] = [];
  private lit = true;

  /** A layout can take several milliseconds, so each line of one calls `poll`, which reads the switches. */
  constructor(
    private readonly layer: SpriteLayer,
    readonly display: Display,
    readonly poll?: () => void,
  ) {
    this.fonts = layer.fonts;
  }

  /** Empty text clears the slot. */
  write(slot: number, text: string, font: Font, colour: number, x: number, y: number): void {
    const { backed } = this;
    const old = this.lines[slot];
    if (!old && !text) return;
    if (old?.x !== x || old.y !== y || old.font !== font || old.text.length !== text.length) this.moved = true;
    else if (old.text === text && old.colour === colour && old.backed === backed) return;
    const line = text ? { text, font, colour, x, y, backed } : undefined;
    this.lines[slot] = line;
    this.layer.write(slot, line);
  }

  /** Begins a layout that `add` fills from this slot on, and `end` ends. What blinks starts lit. */
  begin(slot: number): void {
    if (!this.lit) this.blink();
    this.next = slot;
    if (this.blinking.length > 0) this.blinking = [];
  }

  /** Returns the slot. */
  add(text: string, font: Font, colour: number, x: number, y: number, blinks: boolean): number {
    if (blinks) this.blinking.push(this.next);
    this.write(this.next, text, font, colour, x, y);
    return this.next++;
  }

  /** Empties the slots that the layout has not used. */
  end(): void {
    if (this.lines.length <= this.next) return;
    for (let slot = this.next; slot < this.lines.length; slot++)
      if (this.lines[slot]) this.layer.write(slot, undefined);
    this.lines.length = this.next;
    this.moved = true;
  }

  blink(): void {
    this.lit = !this.lit;
    for (let at = 0; at < this.blinking.length; at++) {
      const slot = this.blinking[at];
      this.layer.write(slot, this.lit ? this.lines[slot] : undefined);
    }
  }

  /**
   * Settles what becomes of a game's label or gauge that wants this box. Returns its top, which is lower if a score or
   * the lives are in the way, or undefined if it must hide because other words of the cabinet's stand there.
   */
  roomFor(left: number, top: number, width: number, height: number): number | undefined {
    const { lines } = this;
    for (let slot = 0; slot < lines.length; slot++) {
      const line = lines[slot];
      if (!line) continue;
      const { x, y, font } = line;
      const edge = backingOf(font);
      if (top >= y + font.height + edge || top + height <= y - edge) continue;
      if (left + width <= x - edge || left >= x + textWidth(line.text, font) + edge) continue;
      return slot < SCORE_SLOTS ? this.roomFor(left, y + font.height + edge, width, height) : undefined;
    }
    return top;
  }
}

/** More than the targets that a game may list. */
export const FIGURE_SLOTS = 16;

/** Looks that a screen shows beside its words. */
export class Figures {
  count = 0;

  /** It uses the sprites' numbers from `first` up. */
  constructor(
    private readonly layer: SpriteLayer,
    private readonly first = 0,
  ) {}

  /** Shows a look, centred on a pixel. */
  add(look: number, x: number, y: number): void {
    this.layer.show(this.first + this.count++, look, x, y, Patience.decoration);
  }

  clear(): void {
    while (this.count > 0) this.layer.hide(this.first + --this.count);
  }
}

/** How many characters fit in so many pixels. */
export function columnsIn(pixels: number, font: Font): number {
  return divide(pixels - font.width, font.advance) + 1;
}

/** Breaks between words, and within one only if it is longer than a line. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  while (text.length > columns) {
    const space = text.lastIndexOf(" ", columns);
    const end = space > 0 ? space : columns;
    lines.push(text.slice(0, end).trimEnd());
    text = text.slice(end).trimStart();
  }
  return [...lines, text];
}

/** For centred text: no more lines than `wrap` makes, and of about one length, so that no word is left by itself. */
export function wrapEvenly(text: string, columns: number): string[] {
  const lines = wrap(text, columns);
  for (let narrower = divide(text.length, lines.length) + 1; lines.length > 1 && narrower < columns; narrower += 2) {
    const even = wrap(text, narrower);
    if (even.length === lines.length && even.join("").length === lines.join("").length) return even;
  }
  return lines;
}
