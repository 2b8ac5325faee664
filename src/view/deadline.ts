import type { Clock } from "../../hal/ports";

/**
 * A frame's room, in pixels. Of its 16.67 ms, the clock may hide one, and one more goes on a rectangle's script and
 * commands and on the end of the frame.
 */
const FRAME_PIXELS = 14 * 1024 + 512;

/** Says whether this frame has room for something that could wait for the next. */
export class Deadline {
  start = 0;

  constructor(private readonly clock: Clock) {}

  /** A thousand pixels take about a millisecond, with their drawing. */
  allows(pixels: number): boolean {
    return ((this.clock.now() - this.start) << 10) + pixels < FRAME_PIXELS;
  }
}
