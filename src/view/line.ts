import type { Font } from "./mask";
import { FONTS, textWidth } from "./text";

/** A line of text at a place. */
export class Line {
  y = 0;
  bottom = 0;
  x = 0;
  right = 0;
  text = "";
  font: Font = FONTS.small;
  colour = 0;

  set(text: string, font: Font, colour: number, x: number, y: number): void {
    this.text = text;
    this.font = font;
    this.colour = colour;
    this.x = x;
    this.y = y;
    this.right = x + textWidth(text, font);
    this.bottom = y + font.height;
  }

  /** Whether the two differ in nothing but some of their characters. */
  linesUpWith(other: Line): boolean {
    return this.x === other.x && this.y === other.y && this.font === other.font && this.colour === other.colour;
  }
}
