import type { Clock } from "../ports";

/** Says whether a picture has room for something that could wait for the next. */
export interface Deadline {
  /** `due` is the clock when its tick was due. */
  start(due: number): void;
  /** The time that it has left, as the pixels that could be drawn and sent in that time. */
  room(): number;
  /** Milliseconds since then. */
  elapsed(): number;
}

/** For a host on whose clock a frame takes no time. */
export const NO_HURRY: Deadline = Object.freeze({ start() {}, room: () => 0x3fffffff, elapsed: () => 0 });

/** A thousand pixels take about a millisecond, with their drawing. */
const PIXELS_A_MS = 1024;
/** Of a frame's 16.67 ms, the clock may hide one, and one more goes on a rectangle's script and commands. */
const FRAME_PIXELS = 14 * PIXELS_A_MS + 512;

export class ClockDeadline implements Deadline {
  private dueAt = 0;

  constructor(private readonly clock: Clock) {}

  start(due: number): void {
    this.dueAt = due;
  }

  room(): number {
    return FRAME_PIXELS - ((this.clock.now() - this.dueAt) | 0) * PIXELS_A_MS;
  }

  elapsed(): number {
    return (this.clock.now() - this.dueAt) | 0;
  }
}
