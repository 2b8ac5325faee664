import { type Angle, TURN } from "../core/angle";
import { clamp, divide } from "../core/fixed";

/** Bits kept below an angle's own, so that a slow spin turns as far as a fast one. */
const FINE_BITS = 6;
/** In one tick. More would outgrow an int32. */
const MOST_TURNS = 64;

/** Turns a spinner's counts into an angle for the game. */
export class Spinner {
  private rest = 0;
  private finePerCount = 0;
  private readonly mostCounts: number;

  constructor(private readonly countsPerTurn: number) {
    this.mostCounts = MOST_TURNS * countsPerTurn;
  }

  /** At 100 per cent, the angle is that of the knob. */
  setGain(percent: number): void {
    const divisor = 100 * this.countsPerTurn;
    this.finePerCount = divide(percent * (TURN << FINE_BITS) + (divisor >> 1), divisor);
  }

  angleOf(counts: number): Angle {
    const fine = this.rest + clamp(counts, 0 - this.mostCounts, this.mostCounts) * this.finePerCount;
    this.rest = fine & ((1 << FINE_BITS) - 1);
    return fine >> FINE_BITS;
  }
}
