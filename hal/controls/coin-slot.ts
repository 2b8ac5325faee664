import type { Switch } from "../ports";
import { Closure, SHORTEST_COIN_MS, STEADY_MS } from "./closure";
import { CHATTER_MS, GAP_MS } from "./contact";

/** A coin causes a write within this time, so noise that is any sparser cannot keep earning coins from writes. */
const NOISE_MEMORY_MS = 500;
/** Longer than an acceptor's pulse. A line that stays open for so long is open at rest. */
const AT_REST_MS = 160;

/**
 * One coin switch. A latch says that the switch moved during a gap, but not for how long. That is taken for a coin,
 * unless the line has just been seen to carry noise.
 */
export class CoinSlot {
  readonly mask: number;
  /** This closure will pay nothing more. */
  voided = false;
  /**
   * It was closed at power-on, and has not rested open since. It may be an acceptor that is normally closed, in which
   * case a closure is only the time between two pulses.
   */
  restsClosed = false;
  /** A closure has begun and has not been judged. */
  private busy = false;
  /** The switch has lately moved, and no steady closure accounts for that. */
  private stirred = false;
  private stirredSince = 0;
  private movedAt = 0;
  private coins = 0;
  /** This closure may be no more than the last bounce of the one before it. */
  private remnant = false;
  private readonly closure = new Closure();
  private readonly isButton: boolean;

  constructor(
    { mask, pushButton = false }: Switch,
    readonly next: CoinSlot | undefined,
  ) {
    this.mask = mask;
    this.isButton = pushButton;
  }

  /** Something is being timed. */
  get active(): boolean {
    return this.busy || this.stirred || this.restsClosed;
  }

  /** The switch has not moved since the last call of `move`, up to the sample at `seenAt`. */
  stayUntil(seenAt: number): void {
    const closure = this.closure;
    if (this.stirred && ((seenAt - this.movedAt) | 0) >= NOISE_MEMORY_MS) this.stirred = false;
    if (!this.busy) {
      if (((seenAt - closure.openedAt) | 0) >= AT_REST_MS) this.restsClosed = false;
      return;
    }
    closure.stayUntil(seenAt);
    if (this.isButton && (closure.steady || closure.obscured)) this.pay();
    if (!closure.inRun && ((seenAt - closure.openedAt) | 0) > CHATTER_MS) this.judge();
  }

  /** The switch moved between the samples at `before` and `now`, and may have moved back. */
  move(closed: boolean, before: number, now: number): void {
    const closure = this.closure;
    if (((now - before) | 0) >= (closed || closure.inRun ? GAP_MS : STEADY_MS)) this.crossGap(closed, before, now);
    if (closed && !this.busy) this.begin(now);
    closure.move(closed, before, now);
    if (!this.stirred) this.stirredSince = now;
    this.stirred = true;
    this.movedAt = now;
  }

  /** The coins since the last call. */
  take(): number {
    const coins = this.coins;
    this.coins = 0;
    return coins;
  }

  private crossGap(closed: boolean, before: number, now: number): void {
    const closure = this.closure;
    const wasSteady = this.busy && closure.steady;
    if (wasSteady && closed) {
      // One coin has ended in the gap, and what is closed now may be a second.
      const wasClosed = closure.inRun;
      if (wasClosed) closure.endRun(before, now);
      this.judge();
      this.begin(now);
      closure.obscured = !(this.remnant = wasClosed);
    } else if (wasSteady || !this.stirred || ((before - this.stirredSince) | 0) < SHORTEST_COIN_MS) {
      if (!this.busy) this.begin(now);
      closure.obscured = true;
    }
  }

  private begin(now: number): void {
    this.closure.begin(now);
    this.busy = true;
    this.voided = this.restsClosed;
    this.remnant = false;
  }

  private judge(): void {
    const closure = this.closure;
    this.busy = false;
    if (closure.steady || closure.obscured || this.remnant) this.stirred = false;
    if (closure.wasCoin()) this.pay();
  }

  private pay(): void {
    if (!this.voided) this.coins++;
    this.voided = true;
  }
}
