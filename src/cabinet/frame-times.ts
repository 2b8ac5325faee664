import { limited } from "./counting";

/** Frames this long, in milliseconds, or longer share the histogram's last column. */
const LONGEST = 50;
/** A frame has 16.67 ms, and the clock counts whole ones. */
export const LATE_MS = 17;

/** How long the frames of one game took. Times are milliseconds. */
export class Timing {
  frames = 0;
  median = 0;
  p99 = 0;
  worst = 0;
  late = 0;
}

/** A histogram of the frames of play, so that an owner can check the model on a real board. */
export class FrameTimes {
  private readonly counts = new Int32Array(LONGEST + 1);
  private worst = 0;

  add(ms: number): void {
    if (ms > this.worst) this.worst = ms;
    this.counts[ms < LONGEST ? ms : LONGEST]++;
  }

  summary(): Timing {
    // For each number of milliseconds, how many frames took no longer.
    let frames = 0;
    const within = this.counts.map((count) => (frames += count));
    const percentile = (percent: number): number => within.findIndex((it) => it * 100 >= frames * percent);
    return {
      frames: limited(frames),
      median: percentile(50),
      p99: percentile(99),
      worst: limited(this.worst),
      late: limited(frames - within[LATE_MS - 1]),
    };
  }
}
