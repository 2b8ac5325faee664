import { type Angle, EIGHTH_TURN, HALF_TURN, cosine, sine } from "../core/angle";
import { type Fixed, scale } from "../core/fixed";
import { Nature, counts, meets, touches } from "../core/nature";
import { OneShot } from "../core/one-shot";
import type { Transaction } from "../core/transaction";
import { aimAt } from "./aim";
import { Cue } from "./cues";
import { SAUCER, SAUCER_MISSILE, SHIP, SHIP_MAKER, SOLID, STRIKER, type Striker } from "./kinds";
import { Look } from "./looks";
import { Missile } from "./missile";
import type { Ship } from "./ship";
import { type Prize, Target } from "./target";
import { units } from "./units";
import type { World } from "./world";

const LARGE_RADIUS = units(20);
const SMALL_RADIUS = units(12);
const LARGE_PRIZE: Prize = Object.freeze({
  look: Look.saucer,
  points: 200,
  splat: "saucerSplat",
  cue: Cue.mediumExplosion,
});
const SMALL_PRIZE: Prize = Object.freeze({
  look: Look.saucer + 1,
  points: 1000,
  splat: "saucerSplat",
  cue: Cue.smallExplosion,
});
export const SAUCER_PRIZES = Object.freeze([LARGE_PRIZE, SMALL_PRIZE]);
/** Fast enough to be gone within the 3 s that follow a death. */
const HURRY = 3;

/** Crosses the field once, zigzags and shoots. */
export class Saucer extends Target implements Striker {
  static override readonly nature: Nature = new Nature<Saucer>(
    [SAUCER, STRIKER, SOLID],
    touches(SOLID, (saucer, solid, transaction) => saucer.hitBy(solid, transaction)),
    counts(SHIP_MAKER, (saucer, count) => (saucer.hurrying = count > 0)),
    counts(SAUCER_MISSILE, (saucer, count) => (saucer.inFlight = count)),
    meets(SHIP, (saucer, ship, transaction) => saucer.reloading <= 0 && saucer.shoot(ship, transaction)),
  );
  private reloading: number;
  private hurrying = false;
  private inFlight = 0;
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
    super(side > 0 ? 0 : field.width - 1, y, 0, 0, small ? SMALL_RADIUS : LARGE_RADIUS, Look.saucer + (small ? 1 : 0));
    this.reloading = tuning.saucerReload;
    this.toGo = field.width;
    this.zigzag = new OneShot<Saucer>(this, tuning.saucerZigzag, Saucer.changeCourse);
    this.steer(0);
  }

  override update(transaction: Transaction): void {
    this.vx = this.hurrying ? HURRY * this.side * this.world.tuning.saucerSpeed : this.across;
    if ((this.toGo -= this.vx * this.side) <= 0) return transaction.remove(this);
    this.zigzag.arm(transaction);
    this.reloading--;
    this.world.cues.pending |= this.small ? Cue.smallSaucer : Cue.largeSaucer;
  }

  override finalize(transaction: Transaction): void {
    this.payOut(this.world, this.small ? SMALL_PRIZE : LARGE_PRIZE, transaction);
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

  private shoot(ship: Ship, transaction: Transaction): void {
    const { world } = this;
    const { tuning, random } = world;
    if (this.inFlight >= tuning.saucerMissiles) return;
    const aim = tuning.saucerAim(this.small, world.scorecard.score, random);
    transaction.add(new Missile(world, this, aim ? aimAt(ship, this, this.course, aim, world) : random.angle()));
    world.cues.pending |= Cue.saucerFire;
    this.reloading = tuning.saucerReload;
  }
}
