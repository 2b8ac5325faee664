import { type Clock, COIN, type Input } from "../../../hal/ports";
import type { Settings } from "../settings";
import { type Records, StoreTrouble } from "./records";

// Waits are in milliseconds by the clock, since a stall loses ticks.

/** Longer than the gap in an acceptor's run of pulses, and early enough to be done before a hand drops the next coin. */
const COIN_GAP = 200;
/** However busy the slot is. With a stall before the coin is seen and one to write it, that is under 2.5 s. */
const COIN_DEADLINE = 2000;
/** Between one stall and the next, so that the switches are seen to settle. Otherwise a coin in each would count as one. */
const REST = 16;
const FIRST_RETRY = 10_000;
const SLOWEST_RETRY = 3_600_000;

/** Picks the moment to write. A write can stall everything, so while a ship is in play only a coin causes one. */
export class Saver {
  /** Something is unsaved, so `step` must be called. */
  pending = false;
  private wanted = false;
  private coinUnsaved = false;
  private firstCoinAt = 0;
  private slotBusyAt = 0;
  /** From the last failed write to the next try, or 0 if the last write worked. */
  private retryAfter = 0;
  private failedAt = 0;
  /** When the last write that took any time ended. */
  private stalledUntil: number | undefined;

  constructor(
    private readonly records: Records,
    private readonly clock: Clock,
  ) {}

  get storedSettings(): Settings {
    return this.records.storedSettings;
  }

  /** At the end of this tick, or of the first with no ship in play. */
  soon(): void {
    this.pending = this.wanted = true;
  }

  /** Once the coin switch is still, in any mode. */
  afterCoin(): void {
    this.slotBusyAt = this.clock.now();
    if (!this.coinUnsaved) this.firstCoinAt = this.slotBusyAt;
    this.pending = this.coinUnsaved = true;
  }

  step(input: Input, shipInPlay: boolean): void {
    const coinDue = this.coinUnsaved && this.coinIsDue(input);
    if ((coinDue || (!shipInPlay && (this.wanted || this.retryIsDue))) && !this.resting) this.save();
  }

  /** Now. Returns whether everything is safe in the store. */
  save(): boolean {
    const startedAt = this.clock.now();
    const safe = this.records.write();
    if (this.clock.now() !== startedAt) this.stalledUntil = this.clock.now();
    this.wanted = this.coinUnsaved = false;
    this.pending = this.records.trouble === StoreTrouble.unwritable;
    if (!this.pending) this.retryAfter = 0;
    else if (this.retryAfter === 0 || this.retryIsDue) this.waitLonger();
    return safe;
  }

  private coinIsDue(input: Input): boolean {
    const now = this.clock.now();
    if (input.held & COIN) this.slotBusyAt = now;
    return ((now - this.slotBusyAt) | 0) >= COIN_GAP || ((now - this.firstCoinAt) | 0) >= COIN_DEADLINE;
  }

  private get resting(): boolean {
    const rested = this.stalledUntil === undefined ? REST : (this.clock.now() - this.stalledUntil) | 0;
    // It is negative after 24.9 days with no write.
    return rested >= 0 && rested < REST;
  }

  private get retryIsDue(): boolean {
    return this.retryAfter > 0 && ((this.clock.now() - this.failedAt) | 0) >= this.retryAfter;
  }

  private waitLonger(): void {
    const wait = this.retryAfter * 2 || FIRST_RETRY;
    this.retryAfter = wait < SLOWEST_RETRY ? wait : SLOWEST_RETRY;
    this.failedAt = this.clock.now();
  }
}
