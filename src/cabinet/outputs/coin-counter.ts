/** Beats of 50 ms. A counter's coil needs 50 ms to pull in, and as long to drop back. */
const PULSE = 2;
const REST = 2;

/** Gives each coin one pulse, however close together they fall. */
export class CoinCounter {
  private owed = 0;
  /** Beats until the next pulse may start. */
  private wait = 0;

  count(coins: number): void {
    this.owed += coins;
  }

  /** One beat. Returns whether the coil is on. */
  step(): boolean {
    if (this.wait > 0) this.wait--;
    if (this.wait === 0 && this.owed > 0) {
      this.owed--;
      this.wait = PULSE + REST;
    }
    return this.wait > REST;
  }
}
