import { FRACTION_BITS, type Ratio } from "../../../core/fixed";
import type { Solid } from "../../../core/solid";
import type { Field } from "../../../core/field";

/** The pilot's lengths are in whole units and its speeds in 64ths of a unit a tick, so that products fit an int32. */
export const SPEED_BITS = 6;
export const TO_SPEED = FRACTION_BITS - SPEED_BITS;

/** Nothing with a smaller radius is worth a shot. */
export const SMALLEST_TARGET = 4;

/** Where one solid is, as seen from the ship by the shorter way round. Its fields save passing and making vectors. */
export class Sight {
  x = 0;
  y = 0;
  /** The ship's heading when it was last aimed. */
  noseX: Ratio = 0;
  noseY: Ratio = 0;
  readonly ship: Solid;
  private readonly width: number;
  private readonly height: number;

  constructor(ship: Solid, field: Field) {
    this.ship = ship;
    this.width = field.width >> FRACTION_BITS;
    this.height = field.height >> FRACTION_BITS;
  }

  /** Returns the square of its distance. */
  locate(solid: Solid): number {
    solid.catchUp();
    let x = (solid.x - this.ship.x) >> FRACTION_BITS;
    let y = (solid.y - this.ship.y) >> FRACTION_BITS;
    if (x < 0 ? x + x + this.width < 0 : x + x > this.width) x += x < 0 ? this.width : 0 - this.width;
    if (y < 0 ? y + y + this.height < 0 : y + y > this.height) y += y < 0 ? this.height : 0 - this.height;
    return (this.x = x) * x + (this.y = y) * y;
  }

  /** Whether, at this velocity, it comes nearest within so many ticks, and is then within reach. */
  arrives(vx: number, vy: number, reach: number, ticks: number): boolean {
    const closing = 0 - this.x * vx - this.y * vy;
    if (closing <= 0) return false;
    const speedSquared = (vx * vx + vy * vy) >> SPEED_BITS;
    if (closing > ticks * speedSquared) return false;
    const miss = (this.x * vy - this.y * vx) >> SPEED_BITS;
    return miss * miss < (reach * reach * speedSquared) >> SPEED_BITS;
  }
}
