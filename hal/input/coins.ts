import { COIN, SLAM, type Switch, type SwitchPort } from "../ports";
import { CHATTER_MS, GAP_MS, switchesFor } from "./wiring";

/** With chatter, and without. */
const SHORTEST_COIN_MS = 30;
const SHORTEST_PULSE_MS = 20;
/** A coin closes its switch for up to 800 ms, and chatter can add to both ends. */
export const LONGEST_COIN_MS = 800 + 2 * CHATTER_MS + 1;
/** What is left of the shortest coin between its two spells of chatter. */
const STEADY_MS = SHORTEST_COIN_MS - 2 * CHATTER_MS;
/** The polls that find a coin's switch steadily closed span this much at least. Those of a 7 ms closure span less. */
const STEADY_SPAN_MS = 7;
/** Chatter accounts for so many. With no latch, more are taken for noise that keeps step with the polls. */
const MOST_GLITCHES = 4;
/** For so long after a move that was no coin, the line counts as noisy. */
const NOISE_MS = 500;
/** Longer than an acceptor's pulse. A line that stays open for so long is open at rest. */
const AT_REST_MS = 160;
const SLAM_BLOCK_MS = 500;

/** Counts the coins of every slot, less those that a slam has voided. */
export class CoinDoor {
  /** The coin switches; and those with the slam switches. */
  readonly coins: number;
  readonly switches: number;
  /** Something is being timed, so the door must see each tick. */
  active = true;
  // Each wait ends in a flag, since the difference from an old time turns negative after 24.9 days.
  private slammed = false;
  private slammedAt = 0;
  /** The acceptors, until they have woken. */
  private waking = 0;
  private readonly awakeAt: number;
  private raw = 0;
  private readonly slams: number;
  private readonly slots: CoinSlot | undefined;

  constructor({ switches, acceptorsAwakeAt }: SwitchPort) {
    const coins = (this.coins = switchesFor(switches, COIN));
    this.slams = switchesFor(switches, SLAM);
    this.switches = coins | this.slams;
    this.awakeAt = acceptorsAwakeAt ?? 0;
    for (const it of switches) {
      if (!(it.mask & coins)) continue;
      this.slots = new CoinSlot(it, this.slots);
      if (acceptorsAwakeAt !== undefined && !it.pushButton) this.waking |= it.mask;
    }
  }

  /**
   * A poll, made at `now`, and the switches that have moved since the one at `before`. Up to that one, none had moved
   * since the last call.
   */
  see(raw: number, moved: number, stuck: number, before: number, now: number): void {
    const changed = raw ^ this.raw;
    const mayBeClosed = ((now - before) | 0) >= GAP_MS ? raw | moved : raw;
    this.raw = raw;
    this.active = true;
    if (((mayBeClosed & ~stuck) | changed) & this.slams) {
      this.slammed = true;
      this.slammedAt = mayBeClosed & this.slams ? now : before;
    } else if (this.slammed && ((now - this.slammedAt) | 0) >= SLAM_BLOCK_MS) this.slammed = false;
    if (((before - this.awakeAt) | 0) >= 0) this.waking = 0;

    const barred = mayBeClosed & (this.slammed ? this.coins : stuck | this.waking);
    for (let slot = this.slots; slot; slot = slot.next) {
      const mask = slot.mask;
      slot.stayUntil(before);
      if ((moved | changed) & mask) slot.move((raw & mask) !== 0, before, now);
      if (barred & mask) slot.voided = true;
    }
  }

  /** Follows the first poll. No coin has been put in a line that is closed at power-on. */
  closedAtBoot(closed: number): void {
    for (let slot = this.slots; slot; slot = slot.next) if (closed & slot.mask) slot.voided = slot.restsClosed = true;
  }

  /** Gives a tick the coins accepted since the last. */
  takeCoins(): number {
    let coins = 0;
    this.active = this.slammed || this.waking !== 0;
    for (let slot = this.slots; slot; slot = slot.next) {
      coins += slot.coins;
      slot.coins = 0;
      if (slot.active) this.active = true;
    }
    return coins;
  }
}

/**
 * One coin switch. A pulse begins when the switch has stayed closed for longer than a glitch can, and ends when it has
 * not done so again for longer than a bounce. Glitches around it count for nothing.
 */
class CoinSlot {
  readonly mask: number;
  coins = 0;
  /** The closure in hand pays nothing, or nothing more. */
  voided = false;
  /** Closed at power-on, and not yet open at rest. It may be normally closed, and this only the time between pulses. */
  restsClosed = false;
  private closed = false;
  /** The polls just before and just after the last move. */
  private beforeMove = 0;
  private movedAt = 0;
  /** It has been closed since the last move, and for long enough. */
  private steady = false;
  private inPulse = false;
  private pulseBeganAt = 0;
  private pulseEndedAt = 0;
  /** The pulse may have been steady for as long as a coin is. */
  private longEnough = false;
  /** Since the line was last quiet. */
  private glitches = 0;
  private noisy = false;
  private noisySince = 0;
  private readonly isButton: boolean;
  private readonly unlatched: boolean;

  constructor(
    { mask, pushButton = false, unlatched = false }: Switch,
    readonly next: CoinSlot | undefined,
  ) {
    this.mask = mask;
    this.isButton = pushButton;
    this.unlatched = unlatched;
  }

  /** Something is being timed. */
  get active(): boolean {
    return this.closed || this.inPulse || this.noisy || this.restsClosed;
  }

  /** The switch has not moved since the last call of `move`, up to the poll at `seenAt`. */
  stayUntil(seenAt: number): void {
    const stillMs = (seenAt - this.movedAt) | 0;
    this.noisy &&= stillMs < NOISE_MS;
    if (this.closed) {
      if (!this.steady && stillMs >= STEADY_SPAN_MS) this.becomeSteady();
      if (this.steady && this.isButton) this.pay();
      if (this.steady && ((seenAt - this.pulseBeganAt) | 0) > LONGEST_COIN_MS) this.voided = true;
      return;
    }
    if (this.inPulse && ((seenAt - this.pulseEndedAt) | 0) > CHATTER_MS) this.endPulse();
    if (stillMs > 2 * CHATTER_MS) this.glitches = 0;
    this.restsClosed &&= stillMs < AT_REST_MS;
  }

  /** The switch moved between the polls at `before` and `now`, and may have moved back. */
  move(closed: boolean, before: number, now: number): void {
    const longestMs = (now - this.beforeMove) | 0;
    // In a busy frame, a whole pulse may get only two polls, and those close together.
    if (this.closed && !this.steady && before !== this.movedAt && longestMs > SHORTEST_PULSE_MS) this.becomeSteady();
    if (this.steady) {
      this.longEnough ||= longestMs >= STEADY_MS;
      this.pulseEndedAt = now;
    } else if (this.closed) this.glitches++;

    const inGap = ((now - before) | 0) >= (closed || this.closed ? GAP_MS : STEADY_MS);
    const wasInPulse = this.inPulse;
    if (wasInPulse && (inGap || ((before - this.pulseEndedAt) | 0) > CHATTER_MS)) this.endPulse();
    if (!this.inPulse) this.voided = this.restsClosed;
    // An erase hides how long the switch was closed. On a line that was quiet, a coin is the likeliest cause.
    if (inGap && !wasInPulse && !(this.noisy && ((before - this.noisySince) | 0) >= SHORTEST_COIN_MS)) {
      this.inPulse = this.longEnough = true;
      this.pulseBeganAt = this.pulseEndedAt = now;
    }

    if (!this.noisy) this.noisySince = now;
    this.noisy = true;
    this.closed = closed;
    this.steady = false;
    this.beforeMove = before;
    this.movedAt = now;
  }

  private becomeSteady(): void {
    this.steady = true;
    // A coin may lose contact for a moment, which is worth two glitches.
    if (this.inPulse) return void (this.glitches += 2);
    this.inPulse = true;
    this.longEnough = false;
    this.pulseBeganAt = this.movedAt;
  }

  private endPulse(): void {
    this.inPulse = this.noisy = false;
    if (!this.longEnough || (this.unlatched && this.glitches > MOST_GLITCHES)) return;
    this.glitches = 0;
    this.pay();
  }

  private pay(): void {
    if (!this.voided) this.coins++;
    this.voided = true;
  }
}
