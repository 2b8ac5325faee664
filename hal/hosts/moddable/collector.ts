import Debug from "debug";

/** A second of the busiest play leaves about 10 KB of garbage, and each heap has room for more than that. */
const FRAMES_BETWEEN = 60;
/** Two readings of a millisecond clock can hide nearly 2 ms between them. */
const LATEST_END_MS = 14;

/** The time allowed for a collection falls by 1 ms for each 64 frames since the last, so a slow one is forgotten. */
const FORGETTING_SHIFT = 6;

/** Collects this machine's garbage in a frame that has room for it, so that XS never has to in one that has none. */
export class Collector {
  private framesSince = 0;
  private lastTookMs = 0;

  /** `now` reads the clock, just before and just after each collection. */
  constructor(private readonly now: () => number) {}

  /** `due` is the clock when the frame's tick was due. */
  finishFrame(due: number): void {
    if (++this.framesSince < FRAMES_BETWEEN) return;
    const start = this.now();
    const allowedMs = this.lastTookMs - (this.framesSince >> FORGETTING_SHIFT);
    if (((start - due) | 0) + allowedMs > LATEST_END_MS) return;
    Debug.gc();
    // One that met an erase of the flash can take hundreds of ms.
    const tookMs = (this.now() - start) | 0;
    this.lastTookMs = tookMs < LATEST_END_MS ? tookMs : LATEST_END_MS;
    this.framesSince = 0;
  }
}
