/** The baked fonts, from the smallest up. Their sizes follow the panel's. */
export type FontName = "small" | "medium" | "large" | "title";

/** In pixels. Every character has a cell of the same size. */
export interface Font {
  /** Its place among the fonts. */
  readonly index: number;
  readonly advance: number;
  readonly width: number;
  readonly height: number;
}

/** ASCII, of which small letters show as capitals. `x` and `y` are its top left, in pixels. */
export interface TextLine {
  readonly text: string;
  readonly font: Font;
  /** RGB565. */
  readonly colour: number;
  readonly x: number;
  readonly y: number;
  /** It stands on a black patch, which sprites pass behind. */
  readonly backed: boolean;
}

/**
 * What is on the display, which wraps both ways. The caller numbers its sprites and its lines of text, each from 0 and
 * with few gaps. Nothing changes on the panel until `present`.
 */
export interface SpriteLayer {
  readonly fonts: Readonly<Record<FontName, Font>>;
  /** Forgets every sprite and line, and takes the display's size. Call it first, and after another has had the panel. */
  clear(): void;
  /**
   * `x` and `y` are where its centre was at the last `present`, and the velocity is for a tick. All four are pixels with
   * PIXEL_BITS of fraction. `patience` is one of `Patience`. The number must not be showing already.
   */
  show(sprite: number, look: number, x: number, y: number, vx: number, vy: number, patience: number): void;
  /** For one that has no velocity. Whole pixels. */
  move(sprite: number, look: number, x: number, y: number): void;
  /** Its number is free at once. */
  hide(sprite: number): void;
  /** No line empties the slot. Text lies over sprites, and over the text of lower slots. */
  write(slot: number, line: TextLine | undefined): void;
  /** Moves each sprite on by so many ticks, and has the picture sent. `due` is the clock when the first was due. */
  present(ticks: number, due: number): void;
  /** Takes the milliseconds from `due` to the last pixel of a picture that has been sent, the oldest first. */
  takeFrameTime(): number | undefined;
}
