import { Timbre, fade, glide, line, sparks, tone, triangle } from "../../kit/art";
import { type Angle, EIGHTH_TURN, HALF_TURN, cosine, sine } from "../../core/angle";
import { type Fixed, scale } from "../../core/fixed";
import { distance } from "../../core/field";
import { Nature, counts, meets, touches } from "../../core/nature";
import { OneShot } from "../../core/deferred-action";
import type { Transaction } from "../../core/transaction";
import { aimAt } from "./aim";
import { MEDIUM_EXPLOSION, SMALL_EXPLOSION } from "./explosions";
import { SAUCER, SAUCER_MISSILE, SHIP, SHIP_MAKER, SOLID, STRIKER, type Striker } from "./kinds";
import { look, sound, type Sound } from "../../kit/assets";
import { prize } from "../../kit/prize";
import { Missile } from "./missile";
import type { Ship } from "./ship";
import { Target } from "./target";
import { units } from "../../kit/units";
import type { World } from "./tuning";

const LARGE_RADIUS = units(20);
const SMALL_RADIUS = units(12);
/** In a hurry it flies so many times as fast, so that it is gone within the 3 s that follow a death. */
const HURRY = 3;

/** The large saucer and then the small, each as a hull and a dome. */
const OUTLINES = [
  ["-22,3 -13,-6 13,-6 22,3 13,13 -13,13 -22,3 22,3", "-10,-6 -3,-16 3,-16 10,-6"],
  ["-13,3 -6,-3 6,-3 13,3 6,10 -6,10 -13,3 13,3", "-3,-3 -3,-10 3,-10 3,-3"],
];
const LOOK = look({
  name: "saucer",
  poses: 2,
  colour: "green",
  crisp: true,
  draw: (pose) => OUTLINES[pose].map((it) => line(it)),
});
const SPLAT = look({ name: "saucerSplat", poses: 12, colour: "green", draw: sparks(51, 12, 4) });

export const SAUCER_PRIZES = Object.freeze([
  prize({ points: 200, look: LOOK, splat: SPLAT, sound: MEDIUM_EXPLOSION }),
  prize({ points: 1000, look: LOOK, pose: 1, splat: SPLAT, sound: SMALL_EXPLOSION }),
]);

const LARGE_WARBLE = warble("largeSaucer", 50, 174, 500, 1420);
const SMALL_WARBLE = warble("smallSaucer", 60, 121, 750, 1670);
export const SAUCER_FIRE = sound({
  name: "saucerFire",
  ms: 280,
  priority: 20,
  peak: 14,
  make: (length) => fade(tone(length, glide(830, 630), Timbre.hollow), 1),
});

function warble(name: string, priority: number, ms: number, lowHz: number, highHz: number): Sound {
  return sound({
    name,
    ms,
    lasting: true,
    priority,
    peak: 9,
    make: (length) => tone(length, triangle(lowHz, highHz), Timbre.soft),
  });
}

/** Crosses the field once, zigzags and shoots. */
export class Saucer extends Target implements Striker {
  static override nature = new Nature<Saucer>(
    [SAUCER, STRIKER, SOLID],
    touches(SOLID, (saucer, solid, transaction) => saucer.hitBy(solid, transaction)),
    counts(SHIP_MAKER, (saucer, count) => (saucer.hurrying = count > 0)),
    counts(SAUCER_MISSILE, (saucer, count) => (saucer.inFlight = count)),
    meets(SHIP, (saucer, ship, transaction) => saucer.reloading <= 0 && saucer.sight(ship, transaction)),
  );
  private reloading: number;
  private hurrying = false;
  private inFlight = 0;
  /** The ships that it has met so far in this tick, and the nearest of them. */
  private shipsMet = 0;
  private nearest: Ship | undefined = undefined;
  private toGo: Fixed;
  private course: Angle = 0;
  /** Its speed across the field, when it is in no hurry. */
  private across: Fixed = 0;
  readonly scores = false;
  private readonly zigzag: OneShot<Saucer>;

  /** `side` is 1 to fly to the right, -1 to the left. */
  constructor(
    private readonly world: World,
    private readonly small: boolean,
    private readonly side: number,
    y: Fixed,
  ) {
    const { field, tuning } = world;
    super(side > 0 ? 0 : field.width - 1, y, 0, 0, small ? SMALL_RADIUS : LARGE_RADIUS, LOOK.pose(small ? 1 : 0));
    this.reloading = tuning.saucerReload;
    this.toGo = field.width;
    this.zigzag = new OneShot<Saucer>(this, tuning.saucerZigzag, Saucer.changeCourse);
    this.steer(0);
  }

  override update(transaction: Transaction): void {
    this.vx = this.hurrying ? HURRY * this.side * this.world.tuning.saucerSpeed : this.across;
    this.toGo -= this.vx * this.side;
    if (this.toGo <= 0) return transaction.remove(this);
    this.zigzag.arm(transaction);
    this.reloading--;
    this.world.cues.play(this.small ? SMALL_WARBLE : LARGE_WARBLE);
  }

  override finalize(transaction: Transaction): void {
    this.payOut(this.world, SAUCER_PRIZES[this.small ? 1 : 0], transaction);
  }

  private static changeCourse(saucer: Saucer): void {
    saucer.steer(saucer.world.random.below(4));
  }

  /** Of four rolls, two are level, one is up and one is down. */
  steer(roll: number): void {
    const { saucerSpeed } = this.world.tuning;
    const slope = roll < 2 ? 0 : roll === 2 ? -1 : 1;
    this.course = (this.side > 0 ? 0 : HALF_TURN) + slope * EIGHTH_TURN;
    this.vx = this.across = scale(saucerSpeed, cosine(this.course));
    this.vy = scale(saucerSpeed, sine(this.course));
  }

  /** When it has met every ship, it shoots at the nearest. */
  private sight(ship: Ship, transaction: Transaction): void {
    if (this.inFlight >= this.world.tuning.saucerMissiles) return;
    if (!this.nearest || distance(this, ship) <= distance(this, this.nearest)) this.nearest = ship;
    if (++this.shipsMet < this.mix.count(SHIP)) return;
    this.shoot(this.nearest, transaction);
    this.shipsMet = 0;
    this.nearest = undefined;
  }

  private shoot(ship: Ship, transaction: Transaction): void {
    const { world } = this;
    const { tuning, random } = world;
    const aim = tuning.saucerAim(this.small, ship.player.scorecard.score, random);
    transaction.add(new Missile(world, this, aim ? aimAt(ship, this, this.course, aim, world) : random.angle()));
    world.cues.play(SAUCER_FIRE);
    this.reloading = tuning.saucerReload;
  }
}
