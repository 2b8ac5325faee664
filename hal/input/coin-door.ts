import { COIN, SLAM, type Switch } from "../ports";
import { CoinSlot } from "./coin-slot";
import { GAP_MS, switchesFor } from "./contact";

const SLAM_BLOCK_MS = 500;

/** Counts the coins that no slam has voided. */
export class CoinDoor {
  /** The coin switches; and those with the slam switches. */
  readonly coins: number;
  readonly switches: number;
  /** Something is being timed, so the door must see each tick. */
  active = false;
  // Each wait ends in a flag, since the difference from an old time turns negative after 24.9 days.
  private blocked = false;
  private slammedAt = 0;
  private raw = 0;
  private readonly slams: number;
  private readonly slots: CoinSlot | undefined;

  constructor(switches: readonly Switch[]) {
    const coins = (this.coins = switchesFor(switches, COIN));
    this.slams = switchesFor(switches, SLAM);
    this.switches = coins | this.slams;
    for (const it of switches) if (it.mask & coins) this.slots = new CoinSlot(it, this.slots);
  }

  /**
   * A sample, taken at `now`, and the switches that have moved since the one at `before`. Up to that one, none had
   * moved since the last call.
   */
  see(raw: number, moved: number, stuck: number, before: number, now: number): void {
    const changed = raw ^ this.raw;
    const mayBeClosed = ((now - before) | 0) >= GAP_MS ? raw | moved : raw;
    this.raw = raw;
    this.active = true;
    if (((mayBeClosed & ~stuck) | changed) & this.slams) {
      this.blocked = true;
      this.slammedAt = mayBeClosed & this.slams ? now : before;
    } else if (this.blocked && ((now - this.slammedAt) | 0) >= SLAM_BLOCK_MS) this.blocked = false;

    for (let slot = this.slots; slot; slot = slot.next) {
      const mask = slot.mask;
      slot.stayUntil(before);
      slot.bar((mayBeClosed & mask & (this.blocked ? mask : stuck)) !== 0);
      if ((moved | changed) & mask) slot.move((raw & mask) !== 0, before, now);
    }
  }

  /** Follows the first sample. No coin has been put in a line that is closed at power-on. */
  doubt(closed: number): void {
    for (let slot = this.slots; slot; slot = slot.next) if (closed & slot.mask) slot.foundClosedAtPowerOn();
  }

  /** Gives a tick the coins accepted since the last. */
  handOver(): number {
    let coins = 0;
    this.active = this.blocked;
    for (let slot = this.slots; slot; slot = slot.next) {
      coins += slot.take();
      if (slot.active) this.active = true;
    }
    return coins;
  }
}
