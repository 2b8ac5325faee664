import Debug from "debug";

/** A second of the busiest play leaves about 10 KB of garbage, and each heap has room for more than that. */
const FRAMES_BETWEEN = 60;
/** Two readings of a millisecond clock can hide nearly 2 ms between them. */
const LATEST_END_MS = 14;

/** Collects this machine's garbage in a frame that has room for it, so that XS never has to in one that has none. */
export class Collector {
  private wait = FRAMES_BETWEEN;
  private lastTookMs = 0;

  /** `now` reads the clock, just before and just after each collection. */
  constructor(private readonly now: () => number) {}

  /** `due` is the clock when the frame's tick was due. */
  finishFrame(due: number): void {
    if (this.wait > 0 && --this.wait > 0) return;
    const start = this.now();
    if (((start - due) | 0) + this.lastTookMs > LATEST_END_MS) return;
    Debug.gc();
    this.lastTookMs = (this.now() - start) | 0;
    this.wait = FRAMES_BETWEEN;
  }
}
