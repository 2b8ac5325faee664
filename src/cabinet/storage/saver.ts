import type { Input } from "../../../hal/ports";
import { COIN } from "../buttons";
import { MINUTE, SECOND } from "../counting";
import type { Records } from "./records";

const FIRST_RETRY = 10 * SECOND;
const SLOWEST_RETRY = 60 * MINUTE;

/** Picks the moment to write. A write stalls the switches too, so it keeps clear of coins. */
export class Saver {
  /** There is something to write, or a write to check. */
  pending = false;
  private changed = false;
  private unchecked = false;
  private urgent = false;
  private creditsSaved: number;
  /** Ticks until a failing store is tried again, and how long the wait after that will be. */
  private retryIn = 0;
  private nextRetry = FIRST_RETRY;

  constructor(private readonly records: Records) {
    this.creditsSaved = records.saved.credits;
  }

  /** For credits and audits: once the coin switch is quiet. */
  soon(): void {
    this.pending = this.changed = true;
    // A credit that was spent must not come back with the power.
    if (this.records.saved.credits < this.creditsSaved) this.urgent = true;
  }

  /** For scores and settings: in this tick, unless a coin is on its way through. */
  atOnce(): void {
    this.pending = this.changed = this.urgent = true;
  }

  /** Called in each tick that may stall, while a save is pending. */
  step(input: Input): void {
    if (this.unchecked) this.check();
    if (this.retryIn > 0) this.retryIn--;
    const due = this.urgent ? input.coinQuiet || (input.held & COIN) === 0 : input.coinQuiet && this.retryIn === 0;
    if (due && this.changed) this.save();
  }

  /** The check waits for the next tick, which takes 160,000 instructions out of this one. */
  save(): void {
    this.changed = this.urgent = false;
    this.pending = this.unchecked = true;
    this.creditsSaved = this.records.saved.credits;
    this.records.write();
  }

  private check(): void {
    const failed = !this.records.check();
    this.unchecked = false;
    this.pending = this.changed ||= failed;
    this.retryIn = failed ? this.nextRetry : 0;
    this.nextRetry = failed ? this.nextRetry * 2 : FIRST_RETRY;
    if (this.nextRetry > SLOWEST_RETRY) this.nextRetry = SLOWEST_RETRY;
  }
}
