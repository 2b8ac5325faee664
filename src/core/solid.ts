import { Body } from "./body";
import { FRACTION_BITS, type Fixed } from "./fixed";

/** The index looks no further than these two allow. */
export const LARGEST_RADIUS: Fixed = 64 << FRACTION_BITS;
/** Along an axis, in a tick. */
export const TOP_SPEED: Fixed = 20 << FRACTION_BITS;

/**
 * A round body that can be touched. After the updates it drifts by its velocity, and wraps.
 * Its radius may be up to 64 units, and its speed along an axis up to 20 a tick.
 */
export abstract class Solid extends Body {
  declare vx: Fixed;
  declare vy: Fixed;
  /** Set while it is steady and in the mix: the drift for which x and y were last worked out. */
  declare since: number | undefined;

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
    let ticks = this.since;
    if (ticks === undefined || (ticks = this.mix.drifts - ticks) === 0) return;
    const field = this.mix.field;
    this.x = (this.x + this.vx * ticks + field.width) % field.width;
    this.y = (this.y + this.vy * ticks + field.height) % field.height;
    this.since = this.mix.drifts;
  }
}
