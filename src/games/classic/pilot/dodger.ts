import { FRACTION_BITS } from "../../../core/fixed";
import type { Random } from "../../../core/random";
import type { Solid } from "../../../core/solid";
import { HYPERSPACE, THRUST } from "../../../../hal/ports";
import type { Eyes } from "./eyes";
import { SMALLEST_TARGET, SPEED_BITS, TO_SPEED, type Sight } from "./sight";

// In units, from the ship's centre to the threat's edge. Nearer than CLOSE, it is watched in every other tick.
const TOUCHING = 17;
const CLOSE = 65;

// In ticks.
const PAUSE = 4;
const FORESIGHT = 4;
const LAST_RESORT = 10;

/** Thrusts clear of a threat that cannot be shot. Just before a hit it presses hyperspace. */
export class Dodger {
  /** How many ticks the last decision stands for. */
  wait = 0;
  buttons = 0;

  constructor(
    private readonly sight: Sight,
    private readonly eyes: Eyes,
    private readonly random: Random,
    private readonly jumpOdds: number,
  ) {}

  decide(): void {
    const eyes = this.eyes;
    if (!eyes.threat?.inMix) eyes.threat = undefined;
    this.wait = PAUSE;
    this.buttons = eyes.threat ? this.evade(eyes.threat) : 0;
  }

  private evade(threat: Solid): number {
    const sight = this.sight;
    sight.locate(threat);
    const radius = threat.radius >> FRACTION_BITS;
    const vx = (threat.vx - sight.ship.vx) >> TO_SPEED;
    const vy = (threat.vy - sight.ship.vy) >> TO_SPEED;
    const x = sight.x + ((vx * FORESIGHT) >> SPEED_BITS);
    const y = sight.y + ((vy * FORESIGHT) >> SPEED_BITS);
    const distanceSquared = x * x + y * y;
    if (distanceSquared < (radius + TOUCHING) * (radius + TOUCHING)) {
      this.wait = LAST_RESORT;
      return this.jumpOdds > 1 && this.random.below(this.jumpOdds) > 0 ? 0 : HYPERSPACE;
    }
    if (distanceSquared < (radius + CLOSE) * (radius + CLOSE)) this.wait = 2;

    const canBeShot = radius >= SMALLEST_TARGET && x * sight.noseX + y * sight.noseY > 0;
    if (canBeShot) return 0;
    const facingAwayFromItsPath = ((x * vy - y * vx) ^ (sight.noseX * vy - sight.noseY * vx)) < 0;
    return facingAwayFromItsPath ? THRUST : 0;
  }
}
