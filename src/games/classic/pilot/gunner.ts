import { QUARTER_TURN, sine } from "../../../core/angle";
import { FRACTION_BITS, RATIO_BITS, type Ratio, absolute } from "../../../core/fixed";
import type { Solid } from "../../../core/solid";
import type { Mix } from "../../../core/mix";
import type { Ship } from "../ship";
import type { World } from "../tuning";
import { missilesOf } from "../missile";
import { FIRE, LEFT, RIGHT, THRUST } from "../../../../hal/ports";
import { perSecond } from "../../../kit/units";
import type { Eyes } from "./eyes";
import { SPEED_BITS, TO_SPEED, type Sight } from "./sight";
import type { Skill } from "./pilot";

/** For each 512th of a turn: looking one up is far cheaper than working it out. */
const SINES: readonly Ratio[] = Object.freeze(Array.from({ length: 512 }, (_, step) => sine(step << 7)));

// In units.
const MUZZLE = 22;
const MISSILE_RADIUS = 2;
const FAR = 200;
const CRUISING = perSecond(180);

// In ticks.
const PAUSE = 5;
const CHASE = 15;
/** Added to the reload in each wave after the first few, or the pilot would earn ships faster than it lost them. */
const TIRING = 10;
const FRESH_WAVES = 4;

/** Turns towards where the target will be, fires at it, and gives chase when it is out of range. */
export class Gunner {
  /** How many ticks the last decision stands for. */
  wait = 0;
  buttons = 0;
  private loadedAt = 0;
  private readonly aimsWide: boolean;
  /** How wide of the target the next shot is aimed, in units. */
  private errorX = 0;
  private errorY = 0;

  constructor(
    private readonly world: World,
    private readonly mix: Mix,
    private readonly ship: Ship,
    private readonly sight: Sight,
    private readonly eyes: Eyes,
    private readonly skill: Skill,
  ) {
    this.aimsWide = skill.spread > 0;
  }

  decide(): void {
    const target = this.eyes.target;
    this.wait = PAUSE;
    this.buttons = target?.inMix ? this.aim(target) : 0;
  }

  /** Leads the target with no division, by asking how it would look from a missile that is fired in the next tick. */
  private aim(target: Solid): number {
    const sight = this.sight;
    const ship = this.ship;
    const tuning = this.world.tuning;
    const noseX = (sight.noseX = SINES[((ship.heading + 64 + QUARTER_TURN) >> 7) & 511]);
    const noseY = (sight.noseY = SINES[((ship.heading + 64) >> 7) & 511]);
    const far = sight.locate(target) > FAR * FAR;
    if (this.aimsWide && target !== this.eyes.threat) {
      sight.x += this.errorX;
      sight.y += this.errorY;
    }
    let vx = (target.vx - ship.vx) >> TO_SPEED;
    let vy = (target.vy - ship.vy) >> TO_SPEED;
    const x = (sight.x += (vx >> SPEED_BITS) - ((MUZZLE * noseX) >> RATIO_BITS));
    const y = (sight.y += (vy >> SPEED_BITS) - ((MUZZLE * noseY) >> RATIO_BITS));
    vx -= ((tuning.missileSpeed >> TO_SPEED) * noseX) >> RATIO_BITS;
    vy -= ((tuning.missileSpeed >> TO_SPEED) * noseY) >> RATIO_BITS;
    const reach = (target.radius >> FRACTION_BITS) + MISSILE_RADIUS;
    if (sight.arrives(vx, vy, reach, tuning.missileLife)) return this.fire();

    // Both grow with distance and speed. The second is the first at two thirds of a tick's turn, or negative if behind.
    const toRight = x * vy - y * vx;
    const nearEnough = (((0 - x * vx - y * vy) >> 7) * tuning.turn) >> 7;
    const error = absolute(toRight);
    if (error > nearEnough) {
      this.wait = error > nearEnough << 4 ? 8 : error > nearEnough << 2 ? 3 : 1;
      return toRight > 0 ? RIGHT : LEFT;
    }
    if (!far || absolute(ship.vx) + absolute(ship.vy) > CRUISING) return 0;
    this.wait = CHASE;
    return THRUST;
  }

  private fire(): number {
    const now = this.mix.ticks;
    if (now < this.loadedAt || missilesOf(this.ship.player, this.mix) >= this.ship.gun.mostMissiles) return 0;
    const tired = this.world.scorecard.wave - FRESH_WAVES;
    this.loadedAt = now + this.skill.reload + (tired > 0 ? tired * TIRING : 0);
    this.eyes.shot();
    if (this.aimsWide) {
      this.errorX = this.world.random.within(this.skill.spread);
      this.errorY = this.world.random.within(this.skill.spread);
    }
    return FIRE;
  }
}
