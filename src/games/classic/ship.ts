import { type Stroke, line, noise, polygon, transform } from "../../kit/art";
import { type Angle, HALF_TURN, TURN, cosine, sine } from "../../core/angle";
import { type Fixed, RATIO_BITS, WHOLE, divide } from "../../core/fixed";
import { Nature, touches } from "../../core/nature";
import { Solid } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { LARGE_EXPLOSION } from "./explosions";
import { type Gun, PLAIN_GUN } from "./gun";
import { SHIP, SHIP_MISSILE, SOLID, STRIKER, type Striker } from "./kinds";
import { missilesOf } from "./missile";
import { look, type Look, sound } from "../../kit/assets";
import { inPlayerColours } from "../../kit/player";
import { Score } from "../../kit/score";
import { perSecond, units } from "../../kit/units";
import type { World } from "./tuning";
import { Wreck } from "./wreck";

export type Whereabouts = "unborn" | "flying" | "hyperspace" | "destroyed";

const RADIUS = units(16);
const DROP_IN_SIZES = 8;
const TICKS_A_SIZE = 5;
const DROP_IN_TICKS = DROP_IN_SIZES * TICKS_A_SIZE;
/** Speeds are compared in 1,024ths of a unit a tick, so that their squares fit in an int32. */
const SPEED_SHIFT = 6;
/** A ship that is too fast loses a 256th of its speed at a time. */
const SHAVE_BITS = 8;
const TOP_SPEED_SQUARED = (perSecond(500) >> SPEED_SHIFT) * (perSecond(500) >> SPEED_SHIFT);

/** By pose: no flame, a short one and a long one. */
const FLAMES = ["", "-14,5.5 -26,0 -14,-5.5", "-14,6.5 -32,0 -14,-6.5"];

/** Its line is a little wider than a rock's, so that the eye finds it. */
function outline(flame: number): Stroke[] {
  const hull = polygon("23,0 -17,14 -10,0 -17,-14", { width: 1.4 });
  return flame ? [hull, line(FLAMES[flame], { width: 1.4 })] : [hull];
}

const HULLS = inPlayerColours((colour, suffix) =>
  look({ name: `ship${suffix}`, colour, poses: 3, headings: 64, draw: outline }),
);
/** Each size from the largest down, without and then with a flame. */
const ARRIVING_HULLS = inPlayerColours((colour, suffix) =>
  look({
    name: `arrivingShip${suffix}`,
    colour,
    poses: 2 * DROP_IN_SIZES,
    headings: 32,
    draw: (pose) => transform(outline(pose & 1), 3 - (pose >> 1) / 4),
  }),
);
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
  static override nature = new Nature<Ship>(
    [SHIP, STRIKER, SOLID],
    touches(SOLID, (ship, _solid, transaction) => ship.destroy(transaction)),
  );
  heading: Angle = 0;
  /** Takes effect in the next update: a velocity must not change while touches are being told. */
  thrusting = false;
  readonly scores = true;
  /** Its look: pose 0 while it coasts, and any others in turn under thrust. Only the usual one is seen to drop in. */
  hull: Look;
  /** The picture that its hull calls for. A subclass that sets `look` after `super.update` overrules it for that tick. */
  private picture: number;
  whereabouts: Whereabouts = "unborn";
  gun: Gun = PLAIN_GUN;
  /** The game flies it, or will. Every Quarter has a ship, but not every game wants one. */
  inUse = false;

  constructor(
    protected readonly world: World,
    readonly player = world.players[0],
  ) {
    super(0, 0, 0, 0, RADIUS, HULLS[player.colour].first);
    this.hull = HULLS[player.colour];
    this.picture = this.look;
  }

  /** Where a new ship comes in, half way down. The players' homes divide the field's width evenly. */
  get homeX(): Fixed {
    const { field, players } = this.world;
    return divide(field.width, players.length + 1) * (this.player.index + 1);
  }

  get droppingIn(): boolean {
    return this.age < DROP_IN_TICKS;
  }

  /** Comes in as a new ship: at rest, with the plain gun, and pointing right, or left if its home is on the left. */
  launch(x: Fixed, y: Fixed, transaction: Transaction): void {
    this.vx = this.vy = 0;
    this.heading = this.homeX < this.world.field.width >> 1 ? HALF_TURN : 0;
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
    this.look = this.picture;
    this.pose(0);
    transaction.add(this);
  }

  override update(_transaction: Transaction): void {
    this.look = this.picture;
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
    for (;;) {
      const vx = this.vx >> SPEED_SHIFT;
      const vy = this.vy >> SPEED_SHIFT;
      if (vx * vx + vy * vy <= TOP_SPEED_SQUARED) return;
      this.vx -= this.vx >> SHAVE_BITS;
      this.vy -= this.vy >> SHAVE_BITS;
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

  private pose(age: number): void {
    const { hull, heading } = this;
    // The flame changes in every other tick.
    const flame = this.thrusting && hull.poses > 1 ? 1 + ((age >> 1) % (hull.poses - 1)) : 0;
    const overruled = this.look !== this.picture;
    this.picture =
      age < DROP_IN_TICKS && hull === HULLS[this.player.colour]
        ? ARRIVING_HULLS[this.player.colour].facing(heading, 2 * divide(age, TICKS_A_SIZE) + (flame === 2 ? 1 : 0))
        : hull.facing(heading, flame);
    if (!overruled) this.look = this.picture;
  }
}

/** Both players' missiles are counted already, so one player's are gone through only if those reach the limit. */
export function mayFire(ship: Ship): boolean {
  const most = ship.gun.mostMissiles;
  return ship.mix.kindCount(SHIP_MISSILE).count < most || missilesOf(ship.player, ship.mix) < most;
}
