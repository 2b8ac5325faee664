import { type Field, shorterWay } from "./field";
import { shapesTouch } from "./shapes";
import type { Solid } from "./solid";

/** Lengths are compared in 64ths of a unit, so that their squares fit in an int32. */
const COARSE = 10;

/**
 * Whether two solids overlapped at any moment of the last tick, across the wrap.
 * The answer is the same with the two exchanged.
 */
export function collide(a: Solid, b: Solid, field: Field): boolean {
  // Rounding is always from the older one's side.
  if (a.birth > b.birth) {
    const younger = a;
    a = b;
    b = younger;
  }
  const radii = (a.radius + b.radius) >> COARSE;
  const y = shorterWay(b.y - a.y, field.lapHeight) >> COARSE;
  const vy = (b.vy - a.vy) >> COARSE;
  if (y > 0 ? y >= radii && y - vy >= radii : y + radii <= 0 && y - vy + radii <= 0) return false;
  const x = shorterWay(b.x - a.x, field.lapWidth) >> COARSE;
  const vx = (b.vx - a.vx) >> COARSE;
  if (x > 0 ? x >= radii && x - vx >= radii : x + radii <= 0 && x - vx + radii <= 0) return false;
  if (a.hitBox || b.hitBox) return shapesTouch(a, b, x << COARSE, y << COARSE, vx << COARSE, vy << COARSE);

  const spare = x * x + y * y - radii * radii;
  if (spare < 0) return true;
  // Apart now. Either they are still closing, or they were nearest as the tick began, or at some time within it.
  const along = x * vx + y * vy;
  const speedSquared = vx * vx + vy * vy;
  if (along <= 0) return false;
  if (along >= speedSquared) return spare + speedSquared < along + along;
  return (along >> 10) * (along >> 10) > ((spare >> 10) + 1) * ((speedSquared >> 10) + 1);
}
