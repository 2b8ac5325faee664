import { type Angle, QUARTER_TURN, TURN, cosine, sine } from "../../core/angle";
import type { Body } from "../../core/body";
import { FRACTION_BITS, type Fixed, scale } from "../../core/fixed";
import { kind } from "../../core/kind";
import { Nature, meets, touches } from "../../core/nature";
import type { Solid } from "../../core/solid";
import type { Transaction } from "../../core/transaction";
import { Cue } from "../cues";
import { SHIP, SOLID, STRIKER } from "../kinds";
import { Look } from "../looks";
import { type Prize, Target } from "../target";
import { degreesPerSecond, perSecond, units } from "../units";
import type { World } from "../world";

/** The whole satellite, or any piece of it. */
export const SATELLITE = kind<Solid>("satellite");

/** A piece steers once in this many ticks, which makes six of them cheap and none of them perfect. */
const STEERING_TICKS = 4;

interface Build extends Prize {
  readonly radius: Fixed;
  readonly speed: Fixed;
  readonly turn: Angle;
}

function build(points: number, radius: number, speed: number, turn: number, cue: number): Build {
  const rate = degreesPerSecond(turn * STEERING_TICKS);
  return Object.freeze({
    look: Look.satellitePiece + (points > 100 ? 32 : 0),
    points,
    radius: units(radius),
    speed: perSecond(speed),
    turn: rate,
    splat: "satelliteSplat",
    cue,
  });
}

const BUILDS = Object.freeze([
  build(100, 18, 105, 70, Cue.mediumExplosion),
  build(200, 12, 165, 90, Cue.smallExplosion),
]);

export const PIECE_PRIZES: readonly Prize[] = BUILDS;

/** Homes on the ship. A large one (size 0) breaks into two small and faster ones. */
export class SatellitePiece extends Target {
  static override readonly nature: Nature = new Nature<SatellitePiece>(
    [SATELLITE, SOLID],
    touches(STRIKER, (piece, striker, transaction) => piece.hitBy(striker, transaction)),
    meets(SHIP, (piece, ship) => (piece.quarry = ship)),
  );
  private quarry: Solid | undefined = undefined;

  constructor(
    private readonly world: World,
    parent: Body,
    private heading: Angle,
    private readonly size: 0 | 1,
  ) {
    super(parent.x, parent.y, 0, 0, BUILDS[size].radius, Look.satellitePiece);
    this.turn(0);
  }

  override update(): number {
    if (this.quarry?.roster) this.turn(this.sideOf(this.quarry));
    return STEERING_TICKS;
  }

  override finalize(transaction: Transaction): void {
    const { world, heading, size } = this;
    this.payOut(world, BUILDS[size], transaction);
    if (size > 0) return;
    transaction.add(new SatellitePiece(world, this, heading - QUARTER_TURN, 1));
    transaction.add(new SatellitePiece(world, this, heading + QUARTER_TURN, 1));
  }

  /** -1 for left, 1 for right. */
  private sideOf(ship: Solid): number {
    const { field } = this.world;
    const across = field.across(this.x, ship.x) >> FRACTION_BITS;
    const down = field.down(this.y, ship.y) >> FRACTION_BITS;
    return this.vx * down < this.vy * across ? -1 : 1;
  }

  private turn(side: number): void {
    const { speed, turn } = BUILDS[this.size];
    const heading = (this.heading = (this.heading + side * turn) & (TURN - 1));
    this.vx = scale(speed, cosine(heading));
    this.vy = scale(speed, sine(heading));
    this.look = Look.satellitePiece + (this.size << 5) + (((heading + 1024) >> 11) & 31);
  }
}
