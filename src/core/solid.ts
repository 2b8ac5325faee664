import { Body } from "./body";
import { FRACTION_BITS, type Fixed } from "./fixed";
import type { Box } from "./shapes";
import type { Transaction } from "./transaction";

/** Of a round solid. Its square must fit in the integers of the test for a touch. */
export const LARGEST_RADIUS: Fixed = 64 << FRACTION_BITS;
/** Along an axis, in a tick. */
export const TOP_SPEED: Fixed = 20 << FRACTION_BITS;

export type Wall = "left" | "right" | "top" | "bottom";

/**
 * A round body that can be touched. After the updates it drifts by its velocity, and wraps or bounces at the edges.
 * Its radius may be up to 64 units, and its speed along an axis up to 20 a tick.
 */
export abstract class Solid extends Body {
  declare vx: Fixed;
  declare vy: Fixed;
  /** Set while it is steady, moving and in the mix: the drift for which x and y were last worked out. */
  declare since: number | undefined;
  /** The drift after which it last bounced off another solid. */
  declare bouncedAt: number | undefined;

  constructor(x: Fixed, y: Fixed, vx: Fixed, vy: Fixed, radius: Fixed, look: number) {
    super(x, y, radius, look);
    this.vx = vx;
    this.vy = vy;
  }

  override get solid(): Solid {
    return this;
  }

  /** The box round it, if it is not round. */
  get hitBox(): Box | undefined {
    return undefined;
  }

  /** Called when it has just bounced off one of the field's walls. It may change its own velocity. */
  hitWall?(wall: Wall, transaction: Transaction): void;

  /**
   * A steady solid costs nothing in a tick, because its x and y are worked out only when they are wanted. The mix does
   * that before it hands one to a subscription, an update or a finalizer. Anyone else must call this first.
   */
  override catchUp(): void {
    let ticks = this.since;
    if (ticks === undefined) return;
    const mix = this.mix;
    if ((ticks = (this.since = mix.drifts) - ticks) === 0) return;
    const width = mix.field.width;
    const height = mix.field.height;
    this.x = (this.x + this.vx * ticks + width) % width;
    this.y = (this.y + this.vy * ticks + height) % height;
  }
}
