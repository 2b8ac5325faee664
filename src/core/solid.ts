import { Body } from "./body";
import type { Fixed } from "./fixed";
import type { Track } from "./track";

/** The fields below that only the forecast needs. No rule depends on them. */
export const FORECAST_FIELDS = Object.freeze(["columns", "rows", "since", "due"]);

/**
 * A round body that can be touched. After the updates it drifts by its velocity, and wraps.
 * Its radius may be up to 64 units, and its speed along an axis up to 20 a tick.
 */
export abstract class Solid extends Body {
  declare vx: Fixed;
  declare vy: Fixed;

  // The forecast keeps its notes on the solid itself, which takes 5 KB less on a full screen than an object for each.
  /** Set while the forecast is following it. */
  declare track: Track | undefined;
  // A bit for each 32-unit lane of the field that its track crosses.
  declare columns: number;
  declare rows: number;
  /** Of a steady one, the drift for which x and y were last worked out. */
  declare since: number;
  /** The drift in which its track runs out. */
  declare due: number;
  declare nextDue: Solid | undefined;

  constructor(x: Fixed, y: Fixed, vx: Fixed, vy: Fixed, radius: Fixed, look: number) {
    super(x, y, radius, look);
    this.vx = vx;
    this.vy = vy;
    this.columns = 0;
  }

  override get solid(): Solid {
    return this;
  }

  /**
   * A steady solid costs nothing in a tick, because its x and y are worked out only when they are wanted. The mix does
   * that before it hands one to a subscription, an update or a finalizer. Anyone else must call this first.
   */
  override catchUp(): void {
    if (this.track !== this) return;
    const ticks = this.mix.drifts - this.since;
    if (ticks === 0) return;
    const field = this.mix.field;
    let at = this.x + this.vx * ticks;
    this.x = at < 0 ? at + field.width : at < field.width ? at : at - field.width;
    at = this.y + this.vy * ticks;
    this.y = at < 0 ? at + field.height : at < field.height ? at : at - field.height;
    this.since += ticks;
  }
}
