/** The demo pilot, which flies the ship in a demo, and the second ship against a lone player. */
import { FIRE, HYPERSPACE, LEFT, RIGHT, THRUST } from "../../../hal/ports";
import { QUARTER_TURN, sine } from "../../core/angle";
import type { Field } from "../../core/field";
import { absolute, FRACTION_BITS, type Ratio, RATIO_BITS } from "../../core/fixed";
import type { ClassList } from "../../core/membership";
import type { Mix } from "../../core/mix";
import type { Random } from "../../core/random";
import type { Solid } from "../../core/thing";
import type { Autopilot, Game } from "../../kit/game";
import type { Player } from "../../kit/player";
import { perSecond, seconds } from "../../kit/units";
import { type Blow, SOLID } from "./kinds";
import { Missile } from "./missile";
import { shipOf } from "./quarter";
import { mayFire, type Ship } from "./ship";
import type { World } from "./tuning";

/** The pilot's lengths are in whole units and its speeds in 64ths of a unit a tick, so that products fit an int32. */
const SPEED_BITS = 6;
const TO_SPEED = FRACTION_BITS - SPEED_BITS;

/** Nothing with a smaller radius is worth a shot. */
const SMALLEST_TARGET = 4;

type Seen = Solid & Blow;

/** How well the pilot flies. Times are in ticks. */
interface Skill {
  /** The least time between two shots. */
  readonly reload: number;
  /** Each shot, except at what is about to hit it, is aimed up to so many units wide, along either axis. */
  readonly spread: number;
  /** It leaves the other player's ship alone for so long after that arrives. */
  readonly truce: number;
  /** It is quick enough for one jump in so many. */
  readonly jumpOdds: number;
}

const BEST: Skill = Object.freeze({ reload: 10, spread: 0, truce: 0, jumpOdds: 1 });

/** How it flies against a person. At its best it would shoot most people down three times in half a minute. */
const SPORTING: Skill = Object.freeze({ reload: 32, spread: 36, truce: seconds(12), jumpOdds: 2 });

const EVERY_BYTE = 0x01010101;

/**
 * Plays a game as a person would: it only looks at the mix, and works the stick. To be cheap in every frame it does
 * one thing at a time. Each decision stands for a few ticks, and it spends those looking around.
 */
export class Pilot implements Autopilot {
  private readonly gunner: Gunner;
  private readonly dodger: Dodger;
  private readonly eyes: Eyes;
  /** What was held in each of the last four ticks, a byte for each, the latest lowest. */
  private history = 0;
  private readonly ship: Ship;
  private readonly hasRival: boolean;
  private readonly rounds: Rounds;

  constructor(
    game: Game,
    player = game.world.players[0],
    private readonly stick = player.stick,
  ) {
    const world = game.world as World;
    const ship = shipOf(game, player.index);
    const sight = new Sight(ship, world.field);
    const skill = player.isPerson ? BEST : SPORTING;
    const rival: Player | undefined = world.players[1 - player.index];
    this.hasRival = rival !== undefined;
    this.rounds = new Rounds(game.mix, ship, rival);
    this.eyes = new Eyes(this.rounds, sight, skill.truce);
    this.gunner = new Gunner(world, game.mix, ship, sight, this.eyes, skill);
    this.dodger = new Dodger(sight, this.eyes, world.random, skill.jumpOdds);
    this.ship = ship;
  }

  fly(): void {
    const gunner = this.gunner;
    const dodger = this.dodger;
    if (this.hasRival) this.rounds.noticeGroups();
    gunner.wait--;
    if (!this.ship.inMix) gunner.buttons = dodger.buttons = 0;
    else if ((this.eyes.threat || dodger.buttons) && --dodger.wait <= 0) dodger.decide();
    else if (gunner.wait <= 0) gunner.decide();
    else this.eyes.scan();
    this.hold(gunner.buttons | dodger.buttons);
  }

  /** Works the stick no faster than a person could: a button that is let go stays up for four ticks. */
  private hold(wanted: number): void {
    const history = this.history;
    if (history === wanted * EVERY_BYTE) return;
    // A wanted button is held if it was down in the last tick, or has been up in all four.
    const held = wanted & (history | ~((history >> 8) | (history >> 16) | (history >> 24)));
    this.stick.held = held;
    this.stick.pressed = held & ~history;
    this.history = (history << 8) | held;
  }
}

// A solid is a threat if, within so many ticks, it will pass the ship's centre by under 1.5 radii plus the margin.
const THREAT_TICKS = 160;
const THREAT_MARGIN = 18;

// In units squared. Past FAR_SQUARED, a rock is weighed only if it might make the best target.
const FAR_SQUARED = 250 * 250;
const ALREADY_SHOT = 200 * 200;
/** Small things come first, which keeps the field from filling. */
const BULK = 24;

/**
 * Picks a target and watches for a threat, one solid at a time. The target is the one of least effort: the square of
 * its distance, made less if it is ahead or a threat, and more if it is large or a missile is on its way to it.
 */
class Eyes {
  /** Either may have left the mix since it was seen. */
  target: Solid | undefined = undefined;
  threat: Solid | undefined = undefined;
  private targetEffort = 0;
  private threatEffort = 0;
  private lastShot: Solid | undefined = undefined;

  constructor(
    private readonly solids: Rounds,
    private readonly sight: Sight,
    private readonly truce: number,
  ) {}

  scan(): void {
    if (this.target && !this.target.inMix) {
      // Its pieces are the newest of its class, and may be close.
      this.solids.startClassOf(this.target);
      this.target = undefined;
    }
    const solid = this.solids.next();
    if (!solid || solid === this.sight.ship) return;
    const effort = this.sight.locate(solid);
    const remote = effort >> 1 > this.targetEffort && effort > FAR_SQUARED && solid.scores === undefined;
    if (!remote || !this.target || solid === this.target) this.weigh(solid, effort);
  }

  shot(): void {
    this.lastShot = this.target;
    if (this.target !== this.threat) this.targetEffort = (this.targetEffort << 2) + ALREADY_SHOT;
  }

  private weigh(solid: Seen, effort: number): void {
    const sight = this.sight;
    const radius = solid.radius >> FRACTION_BITS;
    const vx = (solid.vx - sight.ship.vx) >> TO_SPEED;
    const vy = (solid.vy - sight.ship.vy) >> TO_SPEED;
    if (sight.arrives(vx, vy, radius + (radius >> 1) + THREAT_MARGIN, THREAT_TICKS)) {
      effort >>= radius < SMALLEST_TARGET ? 6 : 3;
      if (effort < this.threatEffort || solid === this.threat || !this.threat?.inMix) {
        this.threat = solid;
        this.threatEffort = effort;
      }
    } else {
      if (solid === this.threat) this.threat = undefined;
      effort += radius * radius * BULK;
      if (sight.x * sight.noseX + sight.y * sight.noseY > 0) effort >>= 2;
      if (solid === this.lastShot) effort = (effort << 2) + ALREADY_SHOT;
    }
    if ((effort < this.targetEffort || solid === this.target || !this.target) && radius >= SMALLEST_TARGET) {
      if (solid.scores && solid.age < this.truce) return;
      this.target = solid;
      // Another must be clearly better, or the ship would dither between two.
      this.targetEffort = effort - (effort >> 2);
    }
  }
}

/**
 * Visits one solid at a time, group by group. A group is a class, except that two players' missiles are a group each.
 * Recordings rely on the order, which is that in which the groups first came.
 */
class Rounds {
  private ahead: Seen | undefined = undefined;
  /** While it is in a group of one player's missiles, that player. */
  private owner: Player | undefined = undefined;
  private at = 0;
  /** The class of each group, and its owner if it has one. */
  private readonly groups: ClassList[];
  private readonly owners: (Player | undefined)[] = [];
  private readonly classes: ClassList[];
  private classesKnown = 0;
  /** Once one player has fired, and until the other has: the missiles, and that other player. */
  private awaited: { readonly list: ClassList; readonly player?: Player } | undefined = undefined;

  constructor(
    mix: Mix,
    private readonly ship: Ship,
    private readonly rival: Player | undefined,
  ) {
    this.classes = mix.kindCount(SOLID).classLists;
    this.groups = rival ? [] : this.classes;
  }

  /** Returns nothing if two groups in a row had nothing to visit. */
  next(): Seen | undefined {
    const solid = this.ahead?.inMix ? this.ahead : this.startNextGroup();
    if (solid) this.ahead = this.owner ? newestOf(this.owner, solid.nextOfClass) : solid.nextOfClass;
    return solid;
  }

  /** Goes back to the newest of a solid's class, even if that solid has left. */
  startClassOf(solid: Solid): void {
    this.owner = undefined;
    this.ahead = solid.mix.membership.classLists[solid.nature.key].newest as Seen | undefined;
  }

  /** Only with a rival, and then in every tick, since the mix does not record when each player first fired. */
  noticeGroups(): void {
    const { awaited } = this;
    if (awaited && newestOf(awaited.player, awaited.list.newest as Seen)) {
      this.groups.push(awaited.list);
      this.owners.push(awaited.player);
      this.awaited = undefined;
    }
    const list = this.classes[this.classesKnown];
    if (!list) return;
    const owner = list.nature.key === Missile.nature.key ? (list.oldest as Seen | undefined)?.player : undefined;
    if (owner) this.awaited = { list, player: owner === this.rival ? this.ship.player : this.rival };
    this.groups.push(list);
    this.owners.push(owner);
    this.classesKnown++;
    this.noticeGroups();
  }

  /** Passes over its own side, which is the solids that score, unless a rival's are among them. */
  private startNextGroup(): Seen | undefined {
    for (let tries = 0; tries < 2; tries++) {
      if (++this.at >= this.groups.length) this.at = 0;
      const owner = this.owners[this.at];
      let solid = this.groups[this.at]?.newest as Seen | undefined;
      if (owner) solid = newestOf(owner, solid);
      if (!solid || (solid.scores && !(this.rival && (solid.player === this.rival || solid === this.ship)))) continue;
      this.owner = owner;
      return solid;
    }
    return undefined;
  }
}

/** The first that is a player's, of a solid and the older ones of its class. */
function newestOf(player: Player | undefined, solid: Seen | undefined): Seen | undefined {
  while (solid && solid.player !== player) solid = solid.nextOfClass;
  return solid;
}

/** The sine of each 512th of a turn. Looking one up is far cheaper than working it out. */
const SINES: readonly Ratio[] = Object.freeze(Array.from({ length: 512 }, (_, step) => sine(step << 7)));

// In units.
const MUZZLE = 22;
const MISSILE_RADIUS = 2;
const FAR = 200;
const CRUISING = perSecond(180);

// In ticks.
const FIRE_PAUSE = 5;
const CHASE = 15;
/** Added to the reload in each wave after the first few, or the pilot would earn ships faster than it lost them. */
const TIRING = 10;
const FRESH_WAVES = 4;

/** Turns towards where the target will be, fires at it, and gives chase when it is out of range. */
class Gunner {
  /** How many ticks the last decision stands for. */
  wait = 0;
  buttons = 0;
  private loadedAt = 0;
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
  ) {}

  decide(): void {
    const target = this.eyes.target;
    this.wait = FIRE_PAUSE;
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
    if (this.skill.spread > 0 && target !== this.eyes.threat) {
      sight.x += this.errorX;
      sight.y += this.errorY;
    }
    let vx = (target.vx - ship.vx) >> TO_SPEED;
    let vy = (target.vy - ship.vy) >> TO_SPEED;
    sight.x += (vx >> SPEED_BITS) - ((MUZZLE * noseX) >> RATIO_BITS);
    sight.y += (vy >> SPEED_BITS) - ((MUZZLE * noseY) >> RATIO_BITS);
    vx -= ((tuning.missileSpeed >> TO_SPEED) * noseX) >> RATIO_BITS;
    vy -= ((tuning.missileSpeed >> TO_SPEED) * noseY) >> RATIO_BITS;
    const reach = (target.radius >> FRACTION_BITS) + MISSILE_RADIUS;
    if (sight.arrives(vx, vy, reach, tuning.missileLife)) return this.fire();

    // `toRight` is how far to the right of the shot the target passes. `nearEnough` is what that would be if the aim
    // were out by two thirds of a tick's turn, and is negative for a target behind. Both grow with range and speed.
    const toRight = sight.x * vy - sight.y * vx;
    const nearEnough = (((0 - sight.x * vx - sight.y * vy) >> 7) * tuning.turn) >> 7;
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
    if (now < this.loadedAt || !mayFire(this.ship)) return 0;
    const tired = this.world.scorecard.wave - FRESH_WAVES;
    this.loadedAt = now + this.skill.reload + (tired > 0 ? tired * TIRING : 0);
    this.eyes.shot();
    if (this.skill.spread > 0) {
      this.errorX = this.world.random.within(this.skill.spread);
      this.errorY = this.world.random.within(this.skill.spread);
    }
    return FIRE;
  }
}

// In units, from the ship's centre to the threat's edge. Nearer than CLOSE, it is watched in every other tick.
const TOUCHING = 17;
const CLOSE = 65;

// In ticks.
const DODGE_PAUSE = 4;
const FORESIGHT = 4;
const LAST_RESORT = 10;

/** Thrusts clear of a threat that cannot be shot. Just before a hit it presses hyperspace. */
class Dodger {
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
    this.wait = DODGE_PAUSE;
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

/** Where one solid is, as seen from the ship by the shorter way round. Its fields save passing and making vectors. */
class Sight {
  x = 0;
  y = 0;
  /** The ship's heading when it was last aimed. */
  noseX: Ratio = 0;
  noseY: Ratio = 0;
  private readonly width: number;
  private readonly height: number;

  constructor(
    readonly ship: Solid,
    field: Field,
  ) {
    this.width = field.width >> FRACTION_BITS;
    this.height = field.height >> FRACTION_BITS;
  }

  /** Returns the square of its distance. */
  locate(solid: Solid): number {
    solid.catchUp();
    let x = (solid.x - this.ship.x) >> FRACTION_BITS;
    let y = (solid.y - this.ship.y) >> FRACTION_BITS;
    if (x < 0 ? x + x + this.width < 0 : x + x > this.width) x += x < 0 ? this.width : 0 - this.width;
    if (y < 0 ? y + y + this.height < 0 : y + y > this.height) y += y < 0 ? this.height : 0 - this.height;
    this.x = x;
    this.y = y;
    return x * x + y * y;
  }

  /** Whether, at this velocity, it comes nearest within so many ticks, and is then within reach. */
  arrives(vx: number, vy: number, reach: number, ticks: number): boolean {
    const closing = 0 - this.x * vx - this.y * vy;
    if (closing <= 0) return false;
    const speedSquared = (vx * vx + vy * vy) >> SPEED_BITS;
    if (closing > ticks * speedSquared) return false;
    const miss = (this.x * vy - this.y * vx) >> SPEED_BITS;
    return miss * miss < (reach * reach * speedSquared) >> SPEED_BITS;
  }
}
