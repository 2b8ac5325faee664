import { type Fixed, divide } from "../fixed";

/** Speeds are looked up in 16ths of a unit a tick, up to 40 units. */
const COARSE = 12;
const BITS = 14;
const RECIPROCALS: readonly number[] = Object.freeze(
  Array.from({ length: 644 }, (_, speed) => divide(1 << BITS, speed + 1)),
);

export const NEVER = 1 << 20;

/** At most the whole ticks in which a distance is covered. A table stands in for the division. */
export function fewestTicks(distance: Fixed, speed: Fixed): number {
  return ((distance >> COARSE) * RECIPROCALS[speed >> COARSE]) >> BITS;
}

/** At least the ticks in which a distance is covered. */
export function mostTicks(distance: Fixed, speed: Fixed): number {
  if (speed >> COARSE === 0) return NEVER;
  return ((((distance >> COARSE) + 1) * (RECIPROCALS[(speed >> COARSE) - 1] + 1)) >> BITS) + 1;
}
