import { COIN, SLAM } from "../../src/cabinet/buttons";
import type { Switch } from "../ports";
import { CoinSlot } from "./coin-slot";
import { switchesFor } from "./contact";

const SLAM_BLOCK_MS = 500;
const QUIET_MS = 2000;

/** Counts the coins that no slam has voided, and knows when none has come for a while. */
export class CoinDoor {
  /** The coin and slam switches. */
  readonly switches: number;
  /** Something is being timed, so the door must see each tick. */
  active = false;
  // Each wait ends in a flag, since the difference from an old time turns negative after 24.9 days.
  quiet = true;
  private blocked = false;
  private movedAt = 0;
  private slammedAt = 0;
  /** Accepted, and not yet handed to the cabinet. */
  private coins = 0;
  private raw = 0;
  private readonly slams: number;
  private readonly slots: CoinSlot | undefined;

  constructor(switches: readonly Switch[]) {
    const coins = switchesFor(switches, COIN);
    this.slams = switchesFor(switches, SLAM);
    this.switches = coins | this.slams;
    for (const { mask } of switches) if (mask & coins) this.slots = new CoinSlot(mask, this.slots);
  }

  /** A sample, taken at `now`. Every one since the last call, up to that at `before`, was the same as that call's. */
  see(raw: number, stuck: number, before: number, now: number): void {
    const live = (raw & ~stuck) | (raw ^ this.raw);
    this.raw = raw;
    this.active = true;
    if (live & this.slams) {
      this.blocked = true;
      this.slammedAt = raw & this.slams ? now : before;
    } else if (this.blocked && ((now - this.slammedAt) | 0) >= SLAM_BLOCK_MS) this.blocked = false;

    if (live & this.switches & ~this.slams) {
      this.quiet = false;
      this.movedAt = now;
    } else if (((now - this.movedAt) | 0) >= QUIET_MS) this.quiet = true;

    for (let slot = this.slots; slot; slot = slot.next) {
      if (slot.busy && slot.takeCoin(before)) this.coins++;
      if (live & slot.mask) slot.see((raw & slot.mask) !== 0, before, now);
      if (raw & slot.mask && (this.blocked || stuck & slot.mask)) slot.voided = true;
    }
  }

  /** Gives a tick the coins accepted since the last. */
  handOver(): number {
    const coins = this.coins;
    this.coins = 0;
    this.active = this.blocked || !this.quiet;
    return coins;
  }
}
