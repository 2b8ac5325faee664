import { CHATTER_MS } from "./contact";

export const SHORTEST_COIN_MS = 30;
/** A coin closes its switch for up to 800 ms, and chatter can add to both ends. */
export const LONGEST_COIN_MS = 800 + 2 * CHATTER_MS + 1;
/** What is left of the shortest coin between its two spells of chatter. */
export const STEADY_MS = SHORTEST_COIN_MS - 2 * CHATTER_MS;
/** The samples of a coin's steady part span this much at least. Those of a closure under 8 ms span less. */
const STEADY_SPAN_MS = 7;

/**
 * The shape of a coin switch's closure, chatter and all. A *run* is an unbroken series of closed samples, and its
 * *room* is the time between the open samples on either side: the longest that the switch can really have been closed.
 */
export class Closure {
  inRun = false;
  /** It has stayed closed, between its samples too, for longer than a glitch or a bounce can. */
  steady = false;
  /** Its steady part may lie in a gap between two samples. */
  obscured = false;
  /** The sample that ended the last run. */
  openedAt = 0;
  private stillSince = 0;
  private firstSeenAt = 0;
  private lastSeenAt = 0;
  private runStart = 0;
  private roomStart = 0;
  /** Of the longest run. */
  private run = 0;
  private room = 0;
  /** How long the closure had gone on before that run's room. */
  private lead = 0;

  begin(now: number): void {
    this.inRun = this.steady = this.obscured = false;
    this.firstSeenAt = this.lastSeenAt = this.openedAt = now;
    this.run = this.room = 0;
  }

  /** The switch has not moved since the last call of `move`, up to the sample at `seenAt`. */
  stayUntil(seenAt: number): void {
    if (this.inRun && ((seenAt - this.stillSince) | 0) >= STEADY_SPAN_MS) this.steady = true;
  }

  /** The switch moved between the samples at `before` and `now`, and may have moved back. */
  move(closed: boolean, before: number, now: number): void {
    this.stillSince = now;
    if (closed === this.inRun) return;
    if (!closed) return this.endRun(before, now);
    this.inRun = true;
    this.roomStart = before;
    this.runStart = now;
  }

  endRun(before: number, now: number): void {
    const run = (before - this.runStart) | 0;
    this.inRun = false;
    this.lastSeenAt = before;
    this.openedAt = now;
    if (run <= this.run) return;
    this.run = run;
    this.room = (now - this.roomStart) | 0;
    this.lead = (this.roomStart - this.firstSeenAt) | 0;
  }

  /** A coin is one steady run with chatter at its ends. One that is plainly a coin may also lose contact half way. */
  wasCoin(): boolean {
    const { run, room, lead } = this;
    const length = (this.lastSeenAt - this.firstSeenAt) | 0;
    if (length > LONGEST_COIN_MS) return false;
    if (this.obscured) return true;
    if (!this.steady || room < STEADY_MS) return false;
    const tail = length - lead - room;
    return (lead <= CHATTER_MS && tail <= CHATTER_MS) || (run >= SHORTEST_COIN_MS && length <= 2 * room + CHATTER_MS);
  }
}
