import { PIXEL_BITS } from "../../hal/ports";
import { divide, type Fixed, FRACTION_BITS, RATIO_BITS, type Ratio, scale } from "../core/fixed";

/** From the field's units to the panel's pixels, along one axis. There are fewer pixels than units. */
export class Scale {
  /** Pixels to the unit: the first 14 bits of that fraction, and the next 14. */
  readonly ratio: Ratio;
  private readonly rest: Ratio;

  constructor(pixels: number, length: Fixed) {
    const units = length >> FRACTION_BITS;
    this.ratio = divide(pixels << RATIO_BITS, units);
    this.rest = divide(((pixels << RATIO_BITS) - this.ratio * units) << RATIO_BITS, units);
  }

  /** To a quarter of a unit, which is all that an int32 has room for in one step. With PIXEL_BITS of fraction. */
  place(at: Fixed): number {
    return ((at >> RATIO_BITS) * this.ratio) << (PIXEL_BITS - FRACTION_BITS);
  }

  /** As exactly as PIXEL_BITS of fraction can say, since its error adds up. */
  velocity(speed: Fixed): number {
    if (speed === 0) return 0;
    const fine = speed << (PIXEL_BITS - FRACTION_BITS);
    return this.rest ? scale(fine, this.ratio) + (scale(fine, this.rest) >> RATIO_BITS) : scale(fine, this.ratio);
  }
}
