import { type Stroke, line, noise, polygon, transform } from "../../kit/art";
import { type Angle, TURN, cosine, sine } from "../../core/angle";
import { type Fixed, RATIO_BITS, WHOLE } from "../../core/fixed";
import { Nature, touches } from "../../core/nature";
import { Solid } from "../../core/solid";
import type { Transaction } from "../../core/transaction";
import { LARGE_EXPLOSION } from "./explosions";
import { type Gun, PLAIN_GUN } from "./gun";
import { SHIP, SOLID, STRIKER, type Striker } from "./kinds";
import { look } from "../../kit/look";
import { Score } from "../../kit/score";
import { sound } from "../../kit/sound";
import { perSecond, units } from "../../kit/units";
import type { World } from "./tuning";
import { Wreck } from "./wreck";

export type Whereabouts = "unborn" | "flying" | "hyperspace" | "destroyed";

const RADIUS = units(16);
const DROP_IN_TICKS = 40;
/** Speeds are compared in 1,024ths of a unit a tick, so that their squares fit in an int32. */
const COARSE = 6;
const TOP_SPEED_SQUARED = (perSecond(500) >> COARSE) * (perSecond(500) >> COARSE);

/** None, a short one and a long one. */
const FLAMES = ["", "-14,5.5 -26,0 -14,-5.5", "-14,6.5 -32,0 -14,-6.5"];

/** Its line is a little wider than a rock's, so that the eye finds it. */
function outline(flame: number): Stroke[] {
  const hull = polygon("23,0 -17,14 -10,0 -17,-14", { width: 1.4 });
  return flame ? [hull, line(FLAMES[flame], { width: 1.4 })] : [hull];
}

const LOOK = look({ name: "ship", poses: 3, headings: 64, draw: outline });
/** 8 sizes from the largest down, each without and with a flame. */
const ARRIVING = look({
  name: "arrivingShip",
  poses: 8 * 2,
  headings: 32,
  draw: (pose) => transform(outline(pose & 1), 3 - (pose >> 1) / 4),
});
const RUMBLE = sound({
  name: "thrust",
  ms: 1000,
  lasting: true,
  priority: 30,
  peak: 16,
  make: (length) => noise(length, 130, 380),
});

/** Flies, collides, and knows why it is absent. The same one comes back after each death and each jump. */
export class Ship extends Solid implements Striker {
  static override readonly nature: Nature = new Nature<Ship>(
    [SHIP, STRIKER, SOLID],
    touches(SOLID, (ship, _solid, transaction) => ship.destroy(transaction)),
  );
  heading: Angle = 0;
  /** Takes effect in the next update: a velocity must not change while touches are being told. */
  thrusting = false;
  readonly scores = true;
  whereabouts: Whereabouts = "unborn";
  gun: Gun = PLAIN_GUN;
  /** The game flies it, or will. Every Quarter has a ship, but not every game wants one. */
  inUse = false;

  constructor(
    protected readonly world: World,
    readonly player = world.players[0],
  ) {
    super(0, 0, 0, 0, RADIUS, LOOK.first);
  }

  /** Comes in as a new ship: at rest, pointing right, and with the plain gun. */
  launch(x: Fixed, y: Fixed, transaction: Transaction): void {
    this.vx = this.vy = this.heading = 0;
    this.gun = PLAIN_GUN;
    this.emerge(x, y, transaction);
  }

  emerge(x: Fixed, y: Fixed, transaction: Transaction): void {
    this.x = x;
    this.y = y;
    this.thrusting = false;
    this.whereabouts = "flying";
    this.inUse = true;
    this.player.scorecard.startLife();
    this.pose(0);
    transaction.add(this);
  }

  override update(_transaction: Transaction): void {
    if (this.thrusting) this.accelerate();
    else this.coast();
  }

  /** `turn` is clockwise. */
  steer(turn: Angle, thrusting: boolean): void {
    if (turn) this.heading = (this.heading + turn) & (TURN - 1);
    this.thrusting = thrusting;
    if (thrusting) this.world.cues.play(RUMBLE);
    this.pose(this.age);
  }

  fire(transaction: Transaction): void {
    this.gun.fire(this, this.world, transaction);
  }

  /** It only asks to leave, so whatever it is touching in this tick still sees it, and the hit stands. */
  enterHyperspace(transaction: Transaction): void {
    if (this.whereabouts === "flying") this.whereabouts = "hyperspace";
    transaction.remove(this);
  }

  destroy(transaction: Transaction): void {
    this.whereabouts = "destroyed";
    transaction.remove(this);
  }

  override finalize(transaction: Transaction): void {
    if (this.whereabouts !== "destroyed") return;
    transaction.add(new Score(0, -1, this.player));
    transaction.add(new Wreck(this));
    this.world.cues.play(LARGE_EXPLOSION);
  }

  private accelerate(): void {
    const thrust = this.world.tuning.thrust;
    this.vx += (thrust * cosine(this.heading)) >> RATIO_BITS;
    this.vy += (thrust * sine(this.heading)) >> RATIO_BITS;
    this.limitSpeed();
  }

  /** One tick's thrust overshoots by under 1%, so shaving a few times is cheaper than a square root. */
  protected limitSpeed(): void {
    for (let vx = this.vx >> COARSE, vy = this.vy >> COARSE; vx * vx + vy * vy > TOP_SPEED_SQUARED;) {
      vx = (this.vx -= this.vx >> 8) >> COARSE;
      vy = (this.vy -= this.vy >> 8) >> COARSE;
    }
  }

  /** Rounds the loss up, so that the ship does come to rest. */
  private coast(): void {
    const vx = this.vx;
    const vy = this.vy;
    const drag = this.world.tuning.drag;
    this.vx = vx - ((vx * drag + (vx > 0 ? WHOLE - 1 : 0)) >> RATIO_BITS);
    this.vy = vy - ((vy * drag + (vy > 0 ? WHOLE - 1 : 0)) >> RATIO_BITS);
  }

  /** `Look.facing`, written out: the call would add 900 instructions to every tick. */
  private pose(age: number): void {
    const heading = this.heading;
    const flame = this.thrusting ? 1 + ((age >> 1) & 1) : 0;
    if (age >= DROP_IN_TICKS) this.look = LOOK.first + (flame << 6) + (((heading + 512) >> 10) & 63);
    else {
      const size = (age * 13) >> 6; // 0 to 7 over the drop-in
      this.look = ARRIVING.first + (size << 6) + (flame === 2 ? 32 : 0) + (((heading + 1024) >> 11) & 31);
    }
  }
}
