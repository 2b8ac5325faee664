import type { SpriteLayer } from "../../hal/ports";
import { Patience } from "./patience";
import { PIXEL_BITS } from "./scale";

export const FIGURE_SLOTS = 16;

/** Looks that a screen shows beside its words, in numbered slots. They take the first of the sprites' numbers. */
export class Figures {
  /** A bit for each slot in use. */
  private used = 0;

  constructor(private readonly layer: SpriteLayer) {}

  /** Centred on a pixel. */
  place(slot: number, look: number, x: number, y: number): void {
    if (this.used & (1 << slot)) this.layer.move(slot, look, x, y);
    else this.layer.show(slot, look, x << PIXEL_BITS, y << PIXEL_BITS, 0, 0, Patience.splat);
    this.used |= 1 << slot;
  }

  /** Empties the slots from this one on. */
  clearFrom(slot: number): void {
    for (; this.used >> slot; slot++) {
      if (this.used & (1 << slot)) this.layer.hide(slot);
      this.used &= ~(1 << slot);
    }
  }
}
