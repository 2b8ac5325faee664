import { polygon, sparks } from "../../kit/art";
import { type Angle, type Body, FRACTION_BITS, MEDIUM_EXPLOSION, Nature } from "../../library";
import { QUARTER_TURN, SHIP, SMALL_EXPLOSION, SOLID, STRIKER, type Solid, TURN, Target } from "../../library";
import { type Transaction, type World, cosine, degreesPerSecond, kind, look, meets, perSecond } from "../../library";
import { prize, scale, sine, touches, units } from "../../library";

/** The whole satellite, or any piece of it. */
export const SATELLITE = kind<Solid>("satellite");

/** A piece steers once in this many ticks, which makes six of them cheap and none of them perfect. */
const STEERING_TICKS = 4;

// Each of these has the large piece and then the small.
const BUILDS = Object.freeze([
  Object.freeze({ radius: units(18), speed: perSecond(105), turn: degreesPerSecond(70 * STEERING_TICKS) }),
  Object.freeze({ radius: units(12), speed: perSecond(165), turn: degreesPerSecond(90 * STEERING_TICKS) }),
]);
const OUTLINES = ["20,0 -7,15 -18,0 -7,-15", "14,0 -10,9 -10,-9"];
const LOOK = look({
  name: "satellitePiece",
  poses: 2,
  headings: 32,
  colour: "violet",
  draw: (pose) => [polygon(OUTLINES[pose])],
});

export const SATELLITE_SPLAT = look({ name: "satelliteSplat", poses: 9, colour: "violet", draw: sparks(38, 12) });
export const PIECE_PRIZES = Object.freeze([
  prize({ points: 100, look: LOOK, splat: SATELLITE_SPLAT, sound: MEDIUM_EXPLOSION }),
  prize({ points: 200, look: LOOK, pose: 1, splat: SATELLITE_SPLAT, sound: SMALL_EXPLOSION }),
]);

/** Homes on the ship. A large one (size 0) breaks into two small and faster ones. */
export class SatellitePiece extends Target {
  static override nature = new Nature<SatellitePiece>(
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
    super(parent.x, parent.y, 0, 0, BUILDS[size].radius, LOOK.first);
    this.turn(0);
  }

  override update(): number {
    if (this.quarry?.inMix) this.turn(this.sideOf(this.quarry));
    return STEERING_TICKS;
  }

  override finalize(transaction: Transaction): void {
    const { world, heading, size } = this;
    this.payOut(world, PIECE_PRIZES[size], transaction);
    if (size > 0) return;
    transaction.add(new SatellitePiece(world, this, heading - QUARTER_TURN, 1));
    transaction.add(new SatellitePiece(world, this, heading + QUARTER_TURN, 1));
  }

  /** Returns -1 if the ship is to its left, and otherwise 1. */
  private sideOf(ship: Solid): number {
    const { field } = this.world;
    const across = field.across(this.x, ship.x) >> FRACTION_BITS;
    const down = field.down(this.y, ship.y) >> FRACTION_BITS;
    return this.vx * down < this.vy * across ? -1 : 1;
  }

  private turn(side: number): void {
    const { speed, turn } = BUILDS[this.size];
    const heading = (this.heading + side * turn) & (TURN - 1);
    this.heading = heading;
    this.vx = scale(speed, cosine(heading));
    this.vy = scale(speed, sine(heading));
    this.look = LOOK.facing(heading, this.size);
  }
}
