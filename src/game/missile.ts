import { type Angle, cosine, sine } from "../core/angle";
import { wrap } from "../core/field";
import { scale } from "../core/fixed";
import { Nature, STEADY, touches } from "../core/nature";
import { Solid } from "../core/solid";
import type { Transaction } from "../core/transaction";
import { MISSILE, SAUCER_MISSILE, SHIP_MISSILE, SOLID, STRIKER, type Striker } from "./kinds";
import { Look } from "./looks";
import { Splat } from "./splat";
import { units } from "./units";
import type { World } from "./world";

const RADIUS = units(2);
/** From the shooter's edge to the missile's centre: its radius, and room for the shooter to swerve. */
const MUZZLE = units(6);

const SPENT = touches<Missile, Solid>(SOLID, (missile, _solid, transaction) => transaction.remove(missile));

/** Flies until it hits something, or times out with a small splat. */
export class Missile extends Solid implements Striker {
  static readonly fromShip: Nature = new Nature<Missile>([MISSILE, SHIP_MISSILE, STRIKER, SOLID, STEADY], SPENT);
  static readonly fromSaucer: Nature = new Nature<Missile>([MISSILE, SAUCER_MISSILE, STRIKER, SOLID, STEADY], SPENT);
  private readonly life: number;
  readonly nature: Nature;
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
      shooter.scores ? Look.shipMissile : Look.saucerMissile,
    );
    this.life = tuning.missileLife;
    this.scores = shooter.scores;
    this.nature = shooter.scores ? Missile.fromShip : Missile.fromSaucer;
  }

  override update(transaction: Transaction): number {
    const left = this.life - this.age;
    if (left <= 0) transaction.swap(this, new Splat(this, this.scores ? "shipMissileSplat" : "saucerMissileSplat"));
    return left > 0 ? left : 1;
  }
}
