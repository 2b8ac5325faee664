import type { Switch } from "../ports";
import { Closure, SHORTEST_COIN_MS, STEADY_MS } from "./closure";
import { CHATTER_MS, GAP_MS, SAMPLE_MS } from "./contact";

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
  /** A closure has begun and has not been judged. */
  private busy = false;
  /** This closure will pay nothing more. */
  private voided = false;
  private barred = false;
  /**
   * It was closed at power-on, and has not rested open since. It may be an acceptor that is normally closed, in which
   * case a closure is only the time between two pulses.
   */
  private restsClosed = false;
  /** The switch has lately moved, and no coin accounts for that. */
  private stirred = false;
  private stirredSince = 0;
  private stirredAt = 0;
  /** A coin has ended in a gap, and its last bounces may be yet to come. */
  private bouncing = false;
  private gapEndedAt = 0;
  private coins = 0;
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
    return this.busy || this.stirred || this.bouncing || this.restsClosed;
  }

  foundClosedAtPowerOn(): void {
    this.voided = this.restsClosed = true;
  }

  /** While it is barred, the closure in hand and any that begins are worth nothing. */
  bar(barred: boolean): void {
    this.barred = barred;
    this.voided ||= barred;
  }

  /** The switch has not moved since the last call of `move`, up to the sample at `seenAt`. */
  stayUntil(seenAt: number): void {
    const closure = this.closure;
    this.stirred &&= ((seenAt - this.stirredAt) | 0) < NOISE_MEMORY_MS;
    this.bouncing &&= ((seenAt - this.gapEndedAt) | 0) <= CHATTER_MS + SAMPLE_MS;
    const openMs = closure.inRun ? 0 : (seenAt - closure.openedAt) | 0;
    this.restsClosed &&= openMs < AT_REST_MS;
    if (!this.busy) return;
    closure.stayUntil(seenAt);
    if (this.isButton && (closure.steady || closure.obscured)) this.pay();
    if (openMs > CHATTER_MS) this.judge();
  }

  /** The switch moved between the samples at `before` and `now`, and may have moved back. */
  move(closed: boolean, before: number, now: number): void {
    const closure = this.closure;
    if (((now - before) | 0) >= (closed || closure.inRun ? GAP_MS : STEADY_MS)) this.crossGap(closed, before, now);
    if (closed && !this.busy) this.begin(now);
    closure.move(closed, before, now);
    if (this.bouncing) return;
    if (!this.stirred) this.stirredSince = now;
    this.stirred = true;
    this.stirredAt = now;
  }

  /** The coins since the last call. */
  take(): number {
    const coins = this.coins;
    this.coins = 0;
    return coins;
  }

  private crossGap(closed: boolean, before: number, now: number): void {
    const closure = this.closure;
    if (this.busy && closure.steady) {
      const wasClosed = closure.inRun;
      this.endInGap(before, now);
      // What is closed now may be the same coin's last bounce, and so must prove itself, unless that coin had opened.
      if (wasClosed || !closed) return;
    } else if (this.stirred && ((before - this.stirredSince) | 0) >= SHORTEST_COIN_MS) return;
    if (!this.busy) this.begin(now);
    closure.obscured = true;
  }

  private endInGap(before: number, now: number): void {
    if (this.closure.inRun) this.closure.endRun(before, now);
    this.judge();
    this.bouncing = true;
    this.gapEndedAt = now;
  }

  private begin(now: number): void {
    this.closure.begin(now);
    this.busy = true;
    this.voided = this.barred || this.restsClosed;
  }

  private judge(): void {
    const closure = this.closure;
    this.busy = false;
    if (closure.steady || closure.obscured) this.stirred = false;
    if (closure.wasCoin()) this.pay();
  }

  private pay(): void {
    if (!this.voided) this.coins++;
    this.voided = true;
  }
}
