import { CHATTER_MS } from "./contact";

const SHORTEST_COIN_MS = 30;
/** A coin closes its switch for up to 800 ms, and chatter can add to both ends. */
export const LONGEST_COIN_MS = 800 + 2 * CHATTER_MS + 1;
/** What is left of the shortest coin between its two spells of chatter. */
const STEADY_MS = SHORTEST_COIN_MS - 2 * CHATTER_MS;
/** The samples of a glitch span 4 ms at most. Those of a coin's steady part span 7 at least. */
const SHORTEST_RUN_MS = 6;

/**
 * One coin switch, and the shape of its present closure. A *run* is an unbroken series of closed samples, and its
 * *room* is the time between the open samples on either side: the longest that the switch can really have been closed.
 */
export class CoinSlot {
  /** A closure has begun and has not been judged. */
  busy = false;
  /** A slam has made this closure worth nothing. */
  voided = false;
  private inRun = false;
  private firstSeenAt = 0;
  private lastSeenAt = 0;
  private runStart = 0;
  private roomStart = 0;
  private openedAt = 0;
  /** Of the longest run. */
  private run = 0;
  private room = 0;
  /** How long the closure had gone on before that run's room. */
  private lead = 0;

  constructor(
    readonly mask: number,
    readonly next: CoinSlot | undefined,
  ) {}

  /** What a sample found. The one before it was taken at `before`. */
  see(closed: boolean, before: number, now: number): void {
    if (closed === this.inRun) return;
    this.inRun = closed;
    if (closed) this.beginRun(before, now);
    else this.endRun(before, now);
  }

  /** True, once, when a closure has settled by the sample at `seenAt` and was a coin. */
  takeCoin(seenAt: number): boolean {
    if (!this.busy || this.inRun || ((seenAt - this.openedAt) | 0) <= CHATTER_MS) return false;
    this.busy = false;
    return !this.voided && this.wasCoin();
  }

  private beginRun(before: number, now: number): void {
    this.roomStart = before;
    this.runStart = now;
    if (this.busy) return;
    this.busy = true;
    this.voided = false;
    this.firstSeenAt = now;
    this.run = this.room = 0;
  }

  private endRun(before: number, now: number): void {
    const run = (before - this.runStart) | 0;
    this.lastSeenAt = before;
    this.openedAt = now;
    if (run <= this.run) return;
    this.run = run;
    this.room = (now - this.roomStart) | 0;
    this.lead = (this.roomStart - this.firstSeenAt) | 0;
  }

  /** A coin is one steady run with chatter at its ends. One that is plainly a coin may also lose contact half way. */
  private wasCoin(): boolean {
    const { run, room, lead } = this;
    const length = (this.lastSeenAt - this.firstSeenAt) | 0;
    if (run < SHORTEST_RUN_MS || room < STEADY_MS || length > LONGEST_COIN_MS) return false;
    const tail = length - lead - room;
    return (lead <= CHATTER_MS && tail <= CHATTER_MS) || (run >= SHORTEST_COIN_MS && length <= 2 * room + CHATTER_MS);
  }
}
