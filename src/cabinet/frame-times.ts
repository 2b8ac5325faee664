import { COUNT_LIMIT } from "./counting";

/** Frames this long, in milliseconds, or longer share the histogram's last column. */
const LONGEST = 50;
/** A frame has 16.67 ms, and the clock counts whole ones. */
export const LATE_MS = 17;
/** Over three days of play; a hundred times it still fits an int32. */
const MOST_FRAMES = 1 << 24;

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
  private frames = 0;
  private worst = 0;
  private late = 0;
  private readonly counts = Array.of<number>();

  constructor() {
    for (let ms = 0; ms <= LONGEST; ms++) this.counts.push(0);
  }

  add(ms: number): void {
    if (ms > this.worst) this.worst = ms < COUNT_LIMIT ? ms : COUNT_LIMIT;
    if (this.frames === MOST_FRAMES) return;
    if (ms >= LATE_MS) this.late++;
    this.frames++;
    this.counts[ms < LONGEST ? ms : LONGEST]++;
  }

  summary(): Timing {
    const { frames, worst, late } = this;
    return { frames, median: this.percentile(50), p99: this.percentile(99), worst, late };
  }

  private percentile(percent: number): number {
    let ms = 0;
    for (let seen = this.counts[0]; seen * 100 < this.frames * percent; seen += this.counts[ms]) ms++;
    return ms;
  }
}
