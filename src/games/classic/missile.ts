import { line, polygon, sparks } from "../../kit/art";
import { type Angle, cosine, sine } from "../../core/angle";
import { type Fixed, type Ratio, absolute, divide, scale } from "../../core/fixed";
import type { MixView } from "../../core/mix";
import { Nature, STEADY, touches } from "../../core/nature";
import { Solid } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { MISSILE, SAUCER_MISSILE, SHIP_MISSILE, SOLID, STRIKER, type Striker } from "./kinds";
import { look } from "../../kit/assets";
import { inPlayerColours, type Player } from "../../kit/player";
import { Splat } from "../../kit/splat";
import { ratio, units } from "../../kit/units";
import type { Tuning, World } from "./tuning";

const RADIUS = units(2);
/** From the shooter's edge to the missile's centre: its radius, and room for the shooter to swerve. */
const MUZZLE = units(6);

/** Across a side that is shorter than this, a missile could come round to its shooter. */
const NARROW = units(608);
/** A shot that drifts sideways by less than this would, a lap later, be within a ship's radius of its start. */
const STRAIGHT = ratio(1, 20);
/** Such a shot stops this far short of a lap, which allows for the muzzle, the ship and a little room. */
const LAP_MARGIN = units(56);

// A lone player's missile is two pixels across. One that must be dodged is three, on every panel.
const SHIPS = inPlayerColours((colour, suffix) =>
  look({
    name: `shipMissile${suffix}`,
    colour,
    crisp: true,
    draw: () => [polygon(colour === "white" ? "-3,-3 0,-3 0,0 -3,0" : "0,-3 3,0 0,3 -3,0")],
  }),
);
const SAUCERS = look({
  name: "saucerMissile",
  colour: "red",
  crisp: true,
  draw: () => [polygon("-3,-3 3,-3 3,3 -3,3"), line("0,0")],
});
const SHIPS_SPLAT = inPlayerColours((colour, suffix) =>
  look({ name: `shipMissileSplat${suffix}`, colour, poses: 3, draw: sparks(13, 7) }),
);
const SAUCERS_SPLAT = look({ name: "saucerMissileSplat", poses: 3, colour: "red", draw: sparks(13, 7) });

const SPENT = touches<Missile, Solid>(SOLID, (missile, _solid, transaction) => transaction.remove(missile));

/** Flies until it hits something, or times out with a small splat. */
export class Missile extends Solid implements Striker {
  static override nature = new Nature<Missile>([MISSILE, SHIP_MISSILE, STRIKER, SOLID, STEADY], SPENT);
  static readonly fromSaucer: Nature = new Nature<Missile>([MISSILE, SAUCER_MISSILE, STRIKER, SOLID, STEADY], SPENT);
  private readonly life: number;
  readonly scores: boolean;
  /** Whose it is. A saucer's is nobody's. */
  readonly player: Player | undefined;

  constructor({ field, tuning, players }: World, shooter: Striker, direction: Angle) {
    const player = shooter.scores ? (shooter.player ?? players[0]) : undefined;
    const across = cosine(direction);
    const down = sine(direction);
    const clearance = shooter.radius + MUZZLE;
    super(
      field.keepX(shooter.x + scale(clearance, across)),
      field.keepY(shooter.y + scale(clearance, down)),
      shooter.vx + scale(tuning.missileSpeed, across),
      shooter.vy + scale(tuning.missileSpeed, down),
      RADIUS,
      player ? SHIPS[player.colour].first : SAUCERS.first,
    );
    this.life = tuning.missileLife;
    if (field.height < NARROW) this.life = lifeAcross(field.height, across, tuning);
    else if (field.width < NARROW) this.life = lifeAcross(field.width, down, tuning);
    this.scores = shooter.scores;
    this.player = player;
    // A subclass that has said what kinds it is keeps them, whoever fires it.
    if (!player && this.nature === Missile.nature) this.nature = Missile.fromSaucer;
  }

  override update(transaction: Transaction): number {
    const left = this.life - this.age;
    if (left > 0) return left;
    transaction.swap(this, new Splat(this, this.player ? SHIPS_SPLAT[this.player.colour] : SAUCERS_SPLAT));
    return 1;
  }
}

/** How many of a player's missiles are in flight. */
export function missilesOf(player: Player, mix: MixView): number {
  const lists = mix.kindCount(SHIP_MISSILE).classLists;
  let count = 0;
  for (let at = 0, list; (list = lists[at]); at++) {
    for (let it = list.newest as Missile | undefined; it; it = it.nextOfClass) if (it.player === player) count++;
  }
  return count;
}

/** A shot straight across a narrow field times out just short of a lap, or a ship at rest would shoot itself. */
function lifeAcross(side: Fixed, sideways: Ratio, { missileLife, missileSpeed }: Tuning): number {
  if (absolute(sideways) > STRAIGHT) return missileLife;
  const lap = divide(side - LAP_MARGIN, missileSpeed);
  return lap < missileLife ? lap : missileLife;
}
