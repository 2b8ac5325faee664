import { BUTTONS, COIN, SLAM } from "../../src/cabinet/buttons";
import type { Switch } from "../ports";

/** The longest that a switch bounces, at either edge. */
const CHATTER_MS = 8;

/** A coin closes its switch for up to 800 ms, and chatter can add to both ends. */
const LONGEST_COIN_MS = 800 + 2 * CHATTER_MS + 1;
/** No shove lasts this long, and nobody holds a button for this long from power-on. */
const BRIEF_HOLD_MS = 10_000;
/** Longer than anyone thrusts or turns without letting go. */
const LONGEST_HOLD_MS = 180_000;

/** The samples of a glitch span 4 ms at most. Those of the shortest coin, less its chatter, span 7 at least. */
const SHORTEST_COIN_RUN_MS = 6;

/** By mask. To visit some, take each lowest bit with `bits & (0 - bits)`: 440 instructions on XS, and no search. */
export type Contacts = Readonly<Record<number, Contact>>;

/**
 * One switch, debounced. It closes on the first sample that finds it closed, since a short press may get no second,
 * and opens once it has been open for longer than it can bounce. A *run* is an unbroken series of closed samples.
 */
export class Contact {
  readonly controls: number;
  private inRun = false;
  private closedAt = 0;
  private lastClosedAt = 0;
  private openedAt = 0;
  private runStart = 0;
  private longestRun = 0;
  private readonly holdLimit: number;

  constructor(wired: Switch) {
    this.controls = wired.controls.reduce((bits, control) => bits | BUTTONS[control], 0);
    this.holdLimit = this.controls & COIN ? LONGEST_COIN_MS : this.controls & SLAM ? BRIEF_HOLD_MS : LONGEST_HOLD_MS;
  }

  /** Begins a closure. */
  close(now: number): void {
    this.closedAt = now;
    this.longestRun = 0;
  }

  seenClosed(now: number): void {
    if (!this.inRun) this.runStart = now;
    this.inRun = true;
    this.lastClosedAt = now;
    const run = (now - this.runStart) | 0;
    if (run > this.longestRun) this.longestRun = run;
  }

  /** True once the closure is over. */
  seenOpen(now: number): boolean {
    if (this.inRun) this.openedAt = now;
    this.inRun = false;
    return ((now - this.openedAt) | 0) > CHATTER_MS;
  }

  /** Has this closure outlasted any real one? */
  isStuck(now: number, sincePowerOn: boolean): boolean {
    const held = (now - this.closedAt) | 0;
    return this.inRun && (held > this.holdLimit || (sincePowerOn && held > BRIEF_HOLD_MS));
  }

  /** Asked when a closure is over. A coin is mostly one run, give or take chatter; a train of glitches is many short ones. */
  wasCoin(): boolean {
    const length = (this.lastClosedAt - this.closedAt) | 0;
    const run = this.longestRun;
    return length <= LONGEST_COIN_MS && run >= SHORTEST_COIN_RUN_MS && length <= 4 * run + 2 * CHATTER_MS;
  }
}
