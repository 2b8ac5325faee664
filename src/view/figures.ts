import { Patience, PIXEL_BITS, type SpriteLayer } from "../../hal/ports";

export const FIGURE_SLOTS = 16;

/** Looks that a screen shows beside its words. */
export class Figures {
  count = 0;

  /** It uses `slots` of the sprites' numbers, from `first` up. */
  constructor(
    private readonly layer: SpriteLayer,
    private readonly first = 0,
    private readonly slots = FIGURE_SLOTS,
  ) {}

  /** Centred on a pixel. */
  add(look: number, x: number, y: number): void {
    if (this.count < this.slots)
      this.layer.show(this.first + this.count++, look, x << PIXEL_BITS, y << PIXEL_BITS, 0, 0, Patience.decoration);
  }

  clear(): void {
    while (this.count > 0) this.layer.hide(this.first + --this.count);
  }
}
