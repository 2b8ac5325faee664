import { type Angle, angleOf, sine } from "../core/angle";
import { shorterWay } from "../core/field";
import { RATIO_BITS } from "../core/fixed";
import type { Solid } from "../core/solid";
import type { Aim } from "./tuning";
import type { World } from "./world";

/** Angle units in a radian. */
const RADIAN = 10430;

/** The way that a saucer on `course` must fire, for its missile to fly at the target by the shorter way round. */
export function aimAt(target: Solid, saucer: Solid, course: Angle, aim: Aim, world: World): Angle {
  const { field, tuning, random } = world;
  const x = shorterWay(field.across(saucer.x, target.x) + target.vx * aim.lead, field.width);
  const y = shorterWay(field.down(saucer.y, target.y) + target.vy * aim.lead, field.height);
  const bearing = angleOf(x, y) + random.within(aim.spread);
  // The missile also has the saucer's velocity, so fire into the drift: by its arcsine, fitted to within 2 degrees.
  const drift = (tuning.saucerDrift * sine(course - bearing)) >> RATIO_BITS;
  const square = (drift * drift) >> RATIO_BITS;
  const stretch = RADIAN + ((square * (1738 + ((square * 1500) >> RATIO_BITS))) >> RATIO_BITS);
  return bearing - ((drift * stretch) >> RATIO_BITS);
}
