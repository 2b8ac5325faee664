import { COIN, SLAM, type Switch, type SwitchPort } from "../ports";
import { CHATTER_MS, GAP_MS, switchesFor } from "./wiring";

/** The shortest coin with its chatter, and the shortest clean pulse. */
const SHORTEST_COIN_MS = 30;
const SHORTEST_PULSE_MS = 20;
/** A coin closes its switch for up to 800 ms, and chatter can add to both ends. */
export const LONGEST_COIN_MS = 800 + 2 * CHATTER_MS + 1;
/** What is left of the shortest coin between its two spells of chatter. */
const STEADY_MS = SHORTEST_COIN_MS - 2 * CHATTER_MS;
/** The polls that find a coin's switch steadily closed span this much at least. Those of a 7 ms closure span less. */
const STEADY_SPAN_MS = 7;
/** On a noisy line with no latch, so many polls in a row must find it closed, since a few can all land on spikes. */
const STEADY_POLLS = 6;
/** For so long after a move that was no coin, the line counts as noisy. */
const NOISE_MS = 500;
/** Longer than an acceptor's pulse. A line that stays open for so long is open at rest. */
const AT_REST_MS = 160;
const SLAM_BLOCK_MS = 500;

/** Counts the coins of every slot, less those that a slam has voided. */
export class CoinDoor {
  /** The mask of the coin switches. */
  readonly coins: number;
  /** The mask of the coin and slam switches. */
  readonly switches: number;
  /** Something is being timed, so the door must see each tick. */
  active = true;
  /** A switch with no latch has just closed, and only a poll in each millisecond can tell a coin from spikes. */
  needsPolls = false;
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
    this.coins = switchesFor(switches, COIN);
    this.slams = switchesFor(switches, SLAM);
    this.switches = this.coins | this.slams;
    this.awakeAt = acceptorsAwakeAt ?? 0;
    for (const it of switches) {
      if (!(it.mask & this.coins)) continue;
      this.slots = new CoinSlot(it, this.slots);
      if (acceptorsAwakeAt !== undefined && !it.pushButton) this.waking |= it.mask;
    }
  }

  /**
   * Takes the poll at `now`, and the switches that have moved since the poll at `before`. No switch moved between the
   * last call and `before`.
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
    this.needsPolls = false;
    for (let slot = this.slots; slot; slot = slot.next) {
      const mask = slot.mask;
      slot.stayUntil(before);
      if ((moved | changed) & mask) slot.move((raw & mask) !== 0, before, now);
      if (barred & mask) slot.voided = true;
      if (slot.wired.unlatched && slot.isTouching) this.needsPolls = true;
    }
  }

  /** Takes the first poll. A line that is closed at power-on holds no coin. */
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
 * A coin switch is in one of these states. A pulse begins when it has stayed closed for longer than a glitch can, and
 * ends when it has not done so again for longer than a bounce. Glitches around a pulse count for nothing.
 *
 * | State     | Means                        | It moves  | It stays closed 7 ms | 8 ms since it was held |
 * | open      | No pulse is on               | touched   |                      |                        |
 * | touched   | It may be a glitch           | open      | held                 |                        |
 * | held      | A pulse is on                | parted    |                      |                        |
 * | parted    | The pulse may be over        | retouched |                      | open, and it pays      |
 * | retouched | A bounce, or more of a pulse | parted    | held                 | it pays when it moves  |
 */
type SlotState = "open" | "touched" | "held" | "parted" | "retouched";

class CoinSlot {
  readonly mask: number;
  private state: SlotState = "open";
  coins = 0;
  /** The closure in hand pays nothing, or nothing more. */
  voided = false;
  /** It was closed at power-on, and has not rested open since. It may be normally closed, and open only for its pulses. */
  restsClosed = false;
  /** The times of the polls just before and just after the last move. */
  private beforeMove = 0;
  private movedAt = 0;
  private pulseBeganAt = 0;
  private lastHeldAt = 0;
  /** The pulse may have been held for as long as a coin is. */
  private longEnough = false;
  /** How many polls, each in a millisecond of its own, have followed the last move, and when the last of them was. */
  private polls = 0;
  private polledAt = 0;
  /** When the line began to move without paying. It is absent while the line is quiet. */
  private noisySince: number | undefined;

  constructor(
    readonly wired: Switch,
    readonly next: CoinSlot | undefined,
  ) {
    this.mask = wired.mask;
  }

  /** Something is being timed. */
  get active(): boolean {
    return this.state !== "open" || this.noisySince !== undefined || this.restsClosed;
  }

  get isTouching(): boolean {
    return this.state === "touched" || this.state === "retouched";
  }

  private get inPulse(): boolean {
    return this.state !== "open" && this.state !== "touched";
  }

  /** The switch has not moved since the last call of `move`, up to the poll at `seenAt`. */
  stayUntil(seenAt: number): void {
    const stillMs = (seenAt - this.movedAt) | 0;
    if (seenAt !== this.polledAt) this.polls++;
    this.polledAt = seenAt;
    if (stillMs >= NOISE_MS) this.noisySince = undefined;
    if (stillMs >= STEADY_SPAN_MS && this.isTouching) this.holdIfSure();
    if (this.state === "parted" && ((seenAt - this.lastHeldAt) | 0) > CHATTER_MS) this.endPulse();
    if (this.state === "held") {
      if (this.wired.pushButton) this.pay();
      if (((seenAt - this.pulseBeganAt) | 0) > LONGEST_COIN_MS) this.voided = true;
    } else if (stillMs >= AT_REST_MS) this.restsClosed = false;
  }

  /** The switch moved between the polls at `before` and `now`, and may have moved back. */
  move(closed: boolean, before: number, now: number): void {
    const longestMs = (now - this.beforeMove) | 0;
    const wasClosed = this.isTouching || this.state === "held";
    // In a busy frame, a whole pulse may get only two polls, and those close together.
    if (this.isTouching && before !== this.movedAt && longestMs > SHORTEST_PULSE_MS) this.holdIfSure();
    if (this.state === "held") {
      this.longEnough ||= longestMs >= STEADY_MS;
      this.lastHeldAt = now;
    }

    const inGap = ((now - before) | 0) >= (closed || wasClosed ? GAP_MS : STEADY_MS);
    // An erase hides how long the switch was closed. On a line that was quiet, a coin is the likeliest cause.
    const hidesCoin = inGap && !this.inPulse && !this.wasNoisyBy(before);
    if (this.inPulse && (inGap || ((before - this.lastHeldAt) | 0) > CHATTER_MS)) this.endPulse();
    if (!this.inPulse) this.voided = this.restsClosed;
    if (hidesCoin) {
      this.longEnough = true;
      this.pulseBeganAt = this.lastHeldAt = now;
    }

    if (hidesCoin || this.inPulse) this.state = closed ? "retouched" : "parted";
    else this.state = closed ? "touched" : "open";
    this.noisySince ??= now;
    this.beforeMove = before;
    this.movedAt = this.polledAt = now;
    this.polls = 1;
  }

  /** Whether the line had been moving for longer than a coin's chatter explains. */
  private wasNoisyBy(time: number): boolean {
    return this.noisySince !== undefined && ((time - this.noisySince) | 0) >= SHORTEST_COIN_MS;
  }

  private holdIfSure(): void {
    if (this.wired.unlatched && this.polls < STEADY_POLLS && this.wasNoisyBy(this.movedAt)) return;
    if (this.state === "touched") {
      this.longEnough = false;
      this.pulseBeganAt = this.movedAt;
    }
    this.state = "held";
  }

  private endPulse(): void {
    this.state = "open";
    this.noisySince = undefined;
    if (this.longEnough) this.pay();
  }

  private pay(): void {
    if (!this.voided) this.coins++;
    this.voided = true;
  }
}
