import { Body } from "./body";
import type { Fixed } from "./fixed";

/**
 * A round body that can be touched. After the updates it drifts by its velocity, and wraps.
 * Its radius may be up to 64 units, and its speed along an axis up to 20 a tick.
 */
export abstract class Solid extends Body {
  declare vx: Fixed;
  declare vy: Fixed;

  constructor(x: Fixed, y: Fixed, vx: Fixed, vy: Fixed, radius: Fixed, look: number) {
    super(x, y, radius, look);
    this.vx = vx;
    this.vy = vy;
  }

  override get solid(): Solid {
    return this;
  }

  /**
   * A steady solid costs nothing in a tick, because its x and y are worked out only when they are wanted. The mix does
   * that before it hands one to a subscription, an update or a finalizer. Anyone else must call this first.
   */
  override catchUp(): void {
    if (this.track?.steady) this.track.locate(this.mix.drifts, this.mix.field);
  }
}
