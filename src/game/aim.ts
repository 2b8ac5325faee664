import { type Angle, angleOf, sine } from "../core/angle";
import { RATIO_BITS } from "../core/fixed";
import type { Solid } from "../core/solid";
import type { Aim } from "./tuning";
import type { World } from "./world";

/** Angle units in a radian. */
const RADIAN = 10430;

/** The way that a saucer on `course` must fire, for its missile to fly at the target by the shorter way round. */
export function aimAt(target: Solid, saucer: Solid, course: Angle, aim: Aim, world: World): Angle {
  const { field, tuning, random } = world;
  // A fast ship's lead can be more than a lap of a narrow field.
  const x = field.across(0, field.across(saucer.x, target.x) + field.across(0, target.vx * aim.lead));
  const y = field.down(0, field.down(saucer.y, target.y) + field.down(0, target.vy * aim.lead));
  const bearing = angleOf(x, y) + random.within(aim.spread);
  // The missile also has the saucer's velocity, so fire into the drift: by its arcsine, fitted to within 2 degrees.
  const drift = (tuning.saucerDrift * sine(course - bearing)) >> RATIO_BITS;
  const square = (drift * drift) >> RATIO_BITS;
  const stretch = RADIAN + ((square * (1738 + ((square * 1500) >> RATIO_BITS))) >> RATIO_BITS);
  return bearing - ((drift * stretch) >> RATIO_BITS);
}
