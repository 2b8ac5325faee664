import type { Clock, Sampler, System } from "../../ports";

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
    private readonly switches: Sampler,
  ) {}

  /** `due` is the clock when the frame's tick was due. */
  finishFrame(due: number): void {
    if (this.wait > 0 && --this.wait > 0) return;
    const start = this.switches.sample();
    if (((start - due) | 0) + this.lastTookMs > LATEST_END_MS) return;
    this.system.collectGarbage();
    this.lastTookMs = (this.clock.now() - start) | 0;
    this.wait = FRAMES_BETWEEN;
  }
}
