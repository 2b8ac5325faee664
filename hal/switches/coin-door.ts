const SLAM_BLOCK_MS = 500;
const QUIET_MS = 2000;

/** Counts the coins that no slam has voided, and knows when none has come for a while. */
export class CoinDoor {
  /** Accepted, and not yet handed to the cabinet. */
  coins = 0;
  // Each wait ends in a flag, since the difference from an old time turns negative after 24.9 days.
  quiet = true;
  blocked = false;
  private movedAt = 0;
  private slammedAt = 0;
  /** The coin switches whose present closure is worth nothing. */
  private voided = 0;

  slamClosed(now: number): void {
    this.blocked = true;
    this.slammedAt = now;
  }

  coinClosed(mask: number, now: number): void {
    this.quiet = false;
    this.movedAt = now;
    if (this.blocked && ((now - this.slammedAt) | 0) < SLAM_BLOCK_MS) this.voided |= mask;
  }

  coinOpened(mask: number, now: number, wasCoin: boolean): void {
    this.quiet = false;
    this.movedAt = now;
    if (wasCoin && (this.voided & mask) === 0) this.coins++;
    this.voided &= ~mask;
  }

  age(now: number): void {
    if (((now - this.slammedAt) | 0) >= SLAM_BLOCK_MS) this.blocked = false;
    if (((now - this.movedAt) | 0) >= QUIET_MS) this.quiet = true;
  }
}
