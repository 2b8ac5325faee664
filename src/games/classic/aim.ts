import { type Angle, angleOf, sine } from "../../core/angle";
import { type Fixed, RATIO_BITS, clamp, divide } from "../../core/fixed";
import { lengthOf } from "../../core/field";
import type { Solid } from "../../core/thing";
import type { Aim, World } from "./tuning";

/** Angle units in a radian. */
const RADIAN = 10430;

/** The way that a saucer on `course` must fire, for its missile to fly at the target by the shorter way round. */
export function aimAt(target: Solid, saucer: Solid, course: Angle, { lead, spread }: Aim, world: World): Angle {
  const { field, tuning, random } = world;
  // A fast ship's lead can be more than a lap of a narrow field.
  const x = field.across(0, field.across(saucer.x, target.x) + field.across(0, target.vx * lead));
  const y = field.down(0, field.down(saucer.y, target.y) + field.down(0, target.vy * lead));
  const bearing = angleOf(x, y) + random.within(spread);
  // The missile also has the saucer's velocity, so fire into the drift: by its arcsine, fitted to within 2 degrees.
  const drift = (tuning.saucerDrift * sine(course - bearing)) >> RATIO_BITS;
  const square = (drift * drift) >> RATIO_BITS;
  const stretch = RADIAN + ((square * (1738 + ((square * 1500) >> RATIO_BITS))) >> RATIO_BITS);
  return bearing - ((drift * stretch) >> RATIO_BITS);
}

/** A shot leads its target by at most so many ticks. */
const LONGEST_LEAD = 180;

/**
 * The way that a shooter in the mix must fire to hit a target, if both keep their velocities. `speed` is that of the
 * shot, which is added to the shooter's own, as a Missile's is.
 */
export function aim(shooter: Solid, target: Solid, speed: Fixed): Angle {
  const field = shooter.mix.field;
  shooter.catchUp();
  target.catchUp();
  const across = field.across(shooter.x, target.x);
  const down = field.down(shooter.y, target.y);
  let x = across;
  let y = down;
  // Each round finds the time of flight to where the last one said that the target would be.
  for (let round = 0; round < 3; round++) {
    const range = lengthOf(x, y) - shooter.radius;
    const ticks = range > 0 ? clamp(divide(range, speed), 0, LONGEST_LEAD) : 0;
    x = across + (target.vx - shooter.vx) * ticks;
    y = down + (target.vy - shooter.vy) * ticks;
  }
  return angleOf(x >> 2, y >> 2);
}
