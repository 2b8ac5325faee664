import { type Font, put, type SpriteLayer, type TextLine } from "../../hal/ports";

/** The text on the screen, in numbered slots. A layout may write all of it each time: the layer hears only of changes. */
export class Captions {
  readonly fonts: SpriteLayer["fonts"];
  /** Sprites pass behind what is written from now on. */
  backed = false;
  private readonly lines = Array.of<TextLine | undefined>();
  private next = 0;
  /** The slots of the lines that blink, and the phase that they are in. */
  private blinking = Array.of<number>();
  private lit = true;

  constructor(private readonly layer: SpriteLayer) {
    this.fonts = layer.fonts;
  }

  /** Empty text clears the slot. */
  write(slot: number, text: string, font: Font, colour: number, x: number, y: number): void {
    const { backed } = this;
    const old = this.lines[slot];
    if (old ? old.text === text && isStyled(old, font, colour, backed) && old.x === x && old.y === y : !text) return;
    this.layer.write(slot, put(this.lines, slot, text ? { text, font, colour, x, y, backed } : undefined));
  }

  /** Begins a layout that `add` fills from this slot on, and `end` ends. What blinks starts lit. */
  begin(slot: number): void {
    if (!this.lit) this.blink();
    this.next = slot;
    if (this.blinking.length > 0) this.blinking = Array.of();
  }

  add(text: string, font: Font, colour: number, x: number, y: number, blinks = false): void {
    if (blinks) this.blinking.push(this.next);
    this.write(this.next++, text, font, colour, x, y);
  }

  /** Empties the slots that the layout has not used. */
  end(): void {
    for (let slot = this.next; slot < this.lines.length; slot++) {
      if (this.lines[slot]) this.layer.write(slot, (this.lines[slot] = undefined));
    }
  }

  blink(): void {
    this.lit = !this.lit;
    for (let at = 0; at < this.blinking.length; at++) {
      const slot = this.blinking[at];
      this.layer.write(slot, this.lit ? this.lines[slot] : undefined);
    }
  }
}

function isStyled(line: TextLine, font: Font, colour: number, backed: boolean): boolean {
  return line.font === font && line.colour === colour && line.backed === backed;
}
