import type { Clock, System } from "./ports";
import type { Switches } from "./controls/switches";

/** A second of the busiest play leaves about 10 KB of garbage, and the heap has room for several times that. */
const FRAMES_BETWEEN = 60;
/** Two readings of a millisecond clock can hide nearly 2 ms between them. */
const LATEST_END_MS = 14;

/** Collects garbage in a frame that has room for it, so that XS never has to in one that has none. */
export class Sweeper {
  private wait = FRAMES_BETWEEN;
  private lastTookMs = 0;

  constructor(
    private readonly system: System,
    private readonly clock: Clock,
    private readonly switches: Switches,
  ) {}

  /** Returns how long the frame that began at `start` has taken, in milliseconds. */
  finishFrame(start: number): number {
    const { clock } = this;
    const elapsed = (clock.now() - start) | 0;
    if (this.wait > 0) this.wait--;
    if (this.wait > 0 || elapsed + this.lastTookMs > LATEST_END_MS) return elapsed;
    this.switches.sample();
    this.system.collectGarbage();
    const total = (clock.now() - start) | 0;
    this.lastTookMs = total - elapsed;
    this.wait = FRAMES_BETWEEN;
    return total;
  }
}
