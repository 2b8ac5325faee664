import { Pacer } from "../pacer";

const TICK_MS = 17;
/** More than a refresh's timestamp wanders. */
const SLACK_MS = 3;

/** 60 Hz from the refreshes of any monitor. */
export class RefreshPacer {
  private now: number;
  private readonly pacer: Pacer;

  constructor(start: number) {
    this.now = Math.floor(start);
    this.pacer = new Pacer({ now: () => this.now });
  }

  /** The ticks to run in the refresh at `time`. */
  due(time: number): number {
    const deadline = this.now + this.pacer.wait();
    // Without slack, a 60 Hz monitor that refreshes right on the deadlines would stutter between no tick and two.
    const nearEnough = time > deadline - SLACK_MS && time < deadline + TICK_MS + SLACK_MS;
    this.now = nearEnough ? deadline : Math.floor(time);
    return this.pacer.due();
  }
}
