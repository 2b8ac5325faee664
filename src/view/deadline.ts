import type { Clock } from "../../hal/ports";

/** The clock counts whole milliseconds, and a small rectangle takes about one, so 14 leaves a frame just enough. */
const LAST_START_MS = 14;

/** Says whether this frame has room for something that could wait for the next. */
export class Deadline {
  start = 0;

  constructor(private readonly clock: Clock) {}

  /** A box must have fewer pixels than this. A thousand take about a millisecond, with their drawing. */
  room(): number {
    return (LAST_START_MS + 1 - ((this.clock.now() - this.start) | 0)) << 10;
  }
}
