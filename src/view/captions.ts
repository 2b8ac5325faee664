import type { Font, SpriteLayer, TextLine } from "../../hal/ports";

/** The text on the screen, in numbered slots. A layout may write all of it each time: the layer hears only of changes. */
export class Captions {
  readonly fonts: SpriteLayer["fonts"];
  private readonly lines = Array.of<TextLine | undefined>();

  constructor(private readonly layer: SpriteLayer) {
    this.fonts = layer.fonts;
  }

  /** Empty text clears the slot. Rocks pass behind a line that is `backed`. */
  write(slot: number, text: string, font: Font, colour: number, x: number, y: number, backed = false): void {
    const old = this.lines[slot];
    if (old ? old.text === text && isStyled(old, font, colour, backed) && old.x === x && old.y === y : !text) return;
    this.layer.write(slot, (this.lines[slot] = text ? { text, font, colour, x, y, backed } : undefined));
  }

  /** Empties the slots from this one on. */
  clearFrom(slot: number): void {
    for (; slot < this.lines.length; slot++) {
      if (this.lines[slot]) this.layer.write(slot, (this.lines[slot] = undefined));
    }
  }
}

function isStyled(line: TextLine, font: Font, colour: number, backed: boolean): boolean {
  return line.font === font && line.colour === colour && line.backed === backed;
}
