import type { Switch } from "../ports";

/** The least time that a button stays closed, and then open: long enough for the debouncer and for one tick. */
const BUTTON_MS = 20;
/** How long a coin takes to fall past its switch, however long the key is held, and the gap before the next. */
const COIN_MS = 60;

/** One switch. It owes the cabinet a whole closure for every press, however short or soon after the last. */
class QueuedSwitch {
  private held = false;
  private owed = 0;
  private closed = false;
  private settlesAt = 0;

  constructor(
    readonly mask: number,
    private readonly takesCoins: boolean,
  ) {}

  hold(held: boolean): void {
    if (held && !this.held) this.owed++;
    this.held = held;
  }

  /** Starts again on another clock. A button that is held is closed from the start. A coin that has not paid is kept. */
  reset(): void {
    this.owed = this.takesCoins ? this.owed + Number(this.closed) : 0;
    this.closed = this.held && !this.takesCoins;
    // A coin line that is closed at power-on pays nothing.
    this.settlesAt = this.owed > 0 ? COIN_MS : 0;
  }

  /** A press has yet to be given whole, gap and all. */
  isBusy(now: number): boolean {
    return this.owed > 0 || now < this.settlesAt || (this.closed && (this.takesCoins || !this.held));
  }

  isClosed(now: number): boolean {
    const moves = this.closed ? this.takesCoins || !this.held || this.owed > 0 : this.owed > 0;
    if (moves && now >= this.settlesAt) {
      this.closed = !this.closed;
      if (this.closed) this.owed--;
      this.settlesAt = now + (this.takesCoins ? COIN_MS : BUTTON_MS);
    }
    return this.closed;
  }
}

/** Turns what keys, fingers and gamepads hold into switch closures with a real cabinet's timing. */
export class PressQueue {
  private readonly holders = new Map<string, number>();
  private readonly switches: readonly QueuedSwitch[];

  constructor(switches: readonly Switch[]) {
    this.switches = switches.map(({ mask, controls }) => new QueuedSwitch(mask, controls.includes("coin")));
  }

  /** From now on `holder` holds the switches in `mask`, and no others. */
  hold(holder: string, mask: number): void {
    if (mask) this.holders.set(holder, mask);
    else this.holders.delete(holder);
    const held = [...this.holders.values()].reduce((all, one) => all | one, 0);
    for (const it of this.switches) it.hold((held & it.mask) !== 0);
  }

  letGo(): void {
    for (const holder of this.holders.keys()) this.hold(holder, 0);
  }

  /** Forgets the presses that are owed, but for coins, so that `read` can start again on another clock. */
  reset(): void {
    for (const it of this.switches) it.reset();
  }

  /** Whether a press of one of the switches in `mask` is still on its way to the cabinet. */
  isBusy(mask: number, now: number): boolean {
    return this.switches.some((it) => it.mask & mask && it.isBusy(now));
  }

  /** The switches closed at `now`, in milliseconds on any clock that never goes back. */
  read(now: number): number {
    return this.switches.reduce((closed, it) => (it.isClosed(now) ? closed | it.mask : closed), 0);
  }
}
