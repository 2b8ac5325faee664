import { Patience, PIXEL_BITS, type SpriteLayer } from "../../hal/ports";

export const FIGURE_SLOTS = 16;

/** Looks that a screen shows beside its words. They take the first of the sprites' numbers. */
export class Figures {
  private count = 0;

  constructor(private readonly layer: SpriteLayer) {}

  /** Centred on a pixel. */
  add(look: number, x: number, y: number): void {
    if (this.count < FIGURE_SLOTS)
      this.layer.show(this.count++, look, x << PIXEL_BITS, y << PIXEL_BITS, 0, 0, Patience.decoration);
  }

  clear(): void {
    while (this.count > 0) this.layer.hide(--this.count);
  }
}
