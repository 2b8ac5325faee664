import type { Clock } from "../ports";

/** Ticks that one frame may run after a stall. Time lost beyond them is let go, so that slow frames do not pile up. */
export const MOST_TICKS = 4;

/** Three ticks last exactly 50 ms. `third` counts 0, 1, 2 through them. */
export function tickMs(third: number): number {
  return third === 0 ? 16 : 17;
}

/** Exact 60 Hz from a clock of whole milliseconds. The first tick is due at once. */
export class Pacer {
  /** When the next tick is due, by the clock. */
  deadline: number;
  private third = 0;

  constructor(private readonly clock: Clock) {
    this.deadline = clock.now();
  }

  /** Takes the ticks that have come due: 0 before the deadline, and never more than `MOST_TICKS`. */
  due(): number {
    const now = this.clock.now();
    let ticks = 0;
    while (((now - this.deadline) | 0) >= 0) {
      ticks++;
      if (ticks === MOST_TICKS && ((now - this.deadline) | 0) >= tickMs(this.third)) this.deadline = now;
      this.deadline = (this.deadline + tickMs(this.third)) | 0;
      this.third = this.third === 2 ? 0 : this.third + 1;
    }
    return ticks;
  }

  /** Milliseconds until the next tick is due; 0 if it already is. */
  wait(): number {
    const wait = (this.deadline - this.clock.now()) | 0;
    return wait > 0 ? wait : 0;
  }
}
