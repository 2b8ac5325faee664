import { sine } from "../core/angle";
import { RATIO_BITS, type Ratio, absolute } from "../core/fixed";
import type { Census } from "../core/roster";
import type { Solid } from "../core/solid";
import { MOST_MISSILES } from "../game/controls";
import type { Game } from "../game/game";
import { SHIP_MISSILE } from "../game/kinds";
import type { Ship } from "../game/ship";
import { FIRE, HYPERSPACE, LEFT, RIGHT, type Stick, THRUST } from "../game/stick";
import type { Tuning } from "../game/tuning";
import { perSecond } from "../game/units";
import { Eyes, SMALLEST_TARGET } from "./pilot-eyes";
import { Hands } from "./pilot-hands";
import { SPEED_BITS, TO_SPEED, Track } from "./pilot-track";

/** For each 512th of a turn. Looking one up costs a seventh of working it out. */
const SINES: readonly Ratio[] = Object.freeze(Array.from({ length: 512 }, (_, step) => sine(step << 7)));

// In units, from the ship's centre.
const MUZZLE = 22;
const TOUCHING = 17;
const FAR = 200;
const CRUISING = perSecond(120);

// In ticks.
const DODGE = 6;
const CHASE = 30;
const LAST_RESORT = 12;
const RELOAD = 12;
/** Added to the reload in each wave after the first few. Without it, the pilot earns ships faster than it loses them. */
const TIRING = 10;
const FRESH_WAVES = 4;

/** Plays a game as a person would: it only looks at the mix, and works the stick. It tires as the waves go by. */
export class Pilot {
  private noseX: Ratio = 0;
  private noseY: Ratio = 0;
  // Ticks left.
  private reloading = 0;
  private thrusting = 0;
  private escaping = 0;
  private readonly track: Track;
  private readonly ship: Ship;
  private readonly eyes: Eyes;
  private readonly hands: Hands;
  private readonly tuning: Tuning;
  private readonly missiles: Census;

  constructor(
    private readonly game: Game,
    stick: Stick,
  ) {
    this.track = new Track(game);
    this.ship = game.ship;
    this.eyes = new Eyes(game, this.track);
    this.hands = new Hands(stick);
    this.tuning = game.world.tuning;
    this.missiles = game.mix.register.census(SHIP_MISSILE);
  }

  /** Called before each tick of the game. */
  fly(): void {
    if (this.ship.roster) this.hands.hold(this.decide());
    else this.hands.hold((this.thrusting = this.escaping = 0));
  }

  private decide(): number {
    const { eyes } = this;
    const step = (this.ship.heading + 64) >> 7;
    const noseX = (this.noseX = SINES[(step + 128) & 511]);
    const noseY = (this.noseY = SINES[step & 511]);
    eyes.glance(noseX, noseY);
    eyes.glance(noseX, noseY);

    const { threat, target } = eyes;
    if (threat?.roster) this.evade(threat);
    let wanted = target?.roster ? this.attack(target) : 0;
    if (this.reloading > 0) this.reloading--;
    if (this.thrusting > 0 && this.thrusting--) wanted |= THRUST;
    if (this.escaping > 0 && this.escaping--) wanted |= HYPERSPACE;
    return wanted;
  }

  /** Thrusts clear of what cannot be shot, and jumps, or holds up the shield, two ticks before a hit. */
  private evade(threat: Solid): void {
    const { track, noseX, noseY } = this;
    track.follow(threat);
    const { x, y, vx, vy, radius } = track;
    const soonX = x + (vx >> (SPEED_BITS - 1));
    const soonY = y + (vy >> (SPEED_BITS - 1));
    const reach = radius + TOUCHING;
    if (soonX * soonX + soonY * soonY < reach * reach) this.escaping = LAST_RESORT;
    const facingAwayFromItsPath = ((x * vy - y * vx) ^ (noseX * vy - noseY * vx)) < 0;
    if (facingAwayFromItsPath && (radius < SMALLEST_TARGET || x * noseX + y * noseY < 0)) this.thrusting = DODGE;
  }

  /** Leads the target with no division, by asking how it would look from a missile fired in this tick. */
  private attack(target: Solid): number {
    const { track, tuning, noseX, noseY } = this;
    const speed = tuning.missileSpeed >> TO_SPEED;
    track.follow(target);
    const x = (track.x += (track.vx >> SPEED_BITS) - ((MUZZLE * noseX) >> RATIO_BITS));
    const y = (track.y += (track.vy >> SPEED_BITS) - ((MUZZLE * noseY) >> RATIO_BITS));
    const vx = (track.vx -= (speed * noseX) >> RATIO_BITS);
    const vy = (track.vy -= (speed * noseY) >> RATIO_BITS);
    if (track.comesWithin(0, tuning.missileLife)) return this.fire();

    const ahead = 0 - x * vx - y * vy;
    const toRight = x * vy - y * vx;
    // The bound is about two thirds of a tick's turn, so that it settles and does not waggle.
    if (absolute(toRight) > ((ahead >> 7) * tuning.turn) >> 7) return toRight > 0 ? RIGHT : LEFT;
    const { ship } = this;
    if (x * x + y * y > FAR * FAR && absolute(ship.vx) + absolute(ship.vy) < CRUISING) this.thrusting = CHASE;
    return 0;
  }

  private fire(): number {
    if (this.reloading > 0 || this.missiles.count >= MOST_MISSILES) return 0;
    const tiringWaves = this.game.wave - FRESH_WAVES;
    this.reloading = RELOAD + (tiringWaves > 0 ? tiringWaves * TIRING : 0);
    this.eyes.shot();
    return FIRE;
  }
}
