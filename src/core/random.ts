import type { Angle } from "./angle";
import { RATIO_BITS, WHOLE, scale } from "./fixed";
import { fold } from "./hash";

/** Marsaglia's xorshift32. The same seed gives the same numbers on every engine. */
export class Random {
  private state: number;

  constructor(seed: number) {
    // Hashed, so that neighbouring seeds start far apart. Xorshift never leaves 0.
    this.state = fold(fold(0x5eed, seed), 1) || 1;
  }

  /** Any int32 but 0. */
  next(): number {
    let x = this.state;
    x ^= x << 13;
    x ^= (x >> 17) & 0x7fff; // On XS, >>> goes through a double when x is negative.
    return (this.state = x ^ (x << 5));
  }

  /** From 0 to `limit - 1`. */
  below(limit: number): number {
    return scale(limit, (this.next() >> (32 - RATIO_BITS)) & (WHOLE - 1));
  }

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  /** From `-limit` up to `limit`, which itself never comes. */
  within(limit: number): number {
    return scale(limit, this.next() >> (31 - RATIO_BITS));
  }

  /** 1 or -1. */
  sign(): number {
    return (this.next() >> 31) | 1;
  }

  angle(): Angle {
    return (this.next() >> 16) & 0xffff;
  }
}
