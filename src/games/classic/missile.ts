import { line, polygon, sparks } from "../../kit/art";
import { type Angle, cosine, sine } from "../../core/angle";
import { wrap } from "../../core/field";
import { type Fixed, type Ratio, absolute, divide, scale } from "../../core/fixed";
import { Nature, STEADY, touches } from "../../core/nature";
import { Solid } from "../../core/solid";
import type { Transaction } from "../../core/transaction";
import { MISSILE, SAUCER_MISSILE, SHIP_MISSILE, SOLID, STRIKER, type Striker } from "./kinds";
import { look } from "../../kit/look";
import { Splat } from "../../kit/splat";
import type { Tuning } from "./tuning";
import { ratio, units } from "../../kit/units";
import type { World } from "./tuning";

const RADIUS = units(2);
/** From the shooter's edge to the missile's centre: its radius, and room for the shooter to swerve. */
const MUZZLE = units(6);

/** Across a side that is shorter than this, a missile could come round to its shooter. */
const NARROW = units(608);
/** A shot that drifts sideways by less than this would, a lap later, be within a ship's radius of its start. */
const STRAIGHT = ratio(1, 20);
/** The muzzle, the ship and a little room. */
const LAP_MARGIN = units(56);

// The ship's is two pixels across and a saucer's three, on every panel.
const SHIPS = look({ name: "shipMissile", crisp: true, draw: () => [polygon("-3,-3 0,-3 0,0 -3,0")] });
const SAUCERS = look({
  name: "saucerMissile",
  colour: "red",
  crisp: true,
  draw: () => [polygon("-3,-3 3,-3 3,3 -3,3"), line("0,0")],
});
const SHIPS_SPLAT = look({ name: "shipMissileSplat", poses: 3, draw: sparks(13, 7) });
const SAUCERS_SPLAT = look({ name: "saucerMissileSplat", poses: 3, colour: "red", draw: sparks(13, 7) });

const SPENT = touches<Missile, Solid>(SOLID, (missile, _solid, transaction) => transaction.remove(missile));

/** Flies until it hits something, or times out with a small splat. */
export class Missile extends Solid implements Striker {
  static override readonly nature: Nature = new Nature<Missile>([MISSILE, SHIP_MISSILE, STRIKER, SOLID, STEADY], SPENT);
  static readonly fromSaucer: Nature = new Nature<Missile>([MISSILE, SAUCER_MISSILE, STRIKER, SOLID, STEADY], SPENT);
  private readonly life: number;
  readonly scores: boolean;

  constructor({ field, tuning }: World, shooter: Striker, direction: Angle) {
    const across = cosine(direction);
    const down = sine(direction);
    const clearance = shooter.radius + MUZZLE;
    super(
      wrap(shooter.x + scale(clearance, across), field.width),
      wrap(shooter.y + scale(clearance, down), field.height),
      shooter.vx + scale(tuning.missileSpeed, across),
      shooter.vy + scale(tuning.missileSpeed, down),
      RADIUS,
      shooter.scores ? SHIPS.first : SAUCERS.first,
    );
    this.life = tuning.missileLife;
    if (field.height < NARROW) this.life = lifeAcross(field.height, across, tuning);
    else if (field.width < NARROW) this.life = lifeAcross(field.width, down, tuning);
    this.scores = shooter.scores;
    if (!shooter.scores) this.nature = Missile.fromSaucer;
  }

  override update(transaction: Transaction): number {
    const left = this.life - this.age;
    if (left <= 0) transaction.swap(this, new Splat(this, this.scores ? SHIPS_SPLAT : SAUCERS_SPLAT));
    return left > 0 ? left : 1;
  }
}

/** A shot straight across a narrow field times out just short of a lap, or a ship at rest would shoot itself. */
function lifeAcross(side: Fixed, sideways: Ratio, { missileLife, missileSpeed }: Tuning): number {
  if (absolute(sideways) > STRAIGHT) return missileLife;
  const lap = divide(side - LAP_MARGIN, missileSpeed);
  return lap < missileLife ? lap : missileLife;
}
