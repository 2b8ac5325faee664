import { line, polar, ring, transform } from "../../kit/art";
import { type Angle, type Fixed, LARGE_EXPLOSION, Nature, SOLID, STRIKER, Target } from "../../library";
import { type Transaction, type World, cosine, degrees, look, perSecond, prize, scale, sine } from "../../library";
import { touches, units } from "../../library";
import { SATELLITE, SATELLITE_SPLAT, SatellitePiece } from "./satellite-piece";

const RADIUS = units(32);
const SPEED = perSecond(60);
const THIRD_TURN = degrees(120);

/** A wheel of three spokes, in 8 steps of a third of a turn. */
const LOOK = look({
  name: "satellite",
  poses: 8,
  colour: "violet",
  draw(pose) {
    const spokes = [0, 1, 2].map((i) => line([[0, 0], polar(32, i / 3)]));
    return transform([ring(32, 6), ...spokes], 1, pose / 24);
  },
});

export const SATELLITE_PRIZE = prize({ points: 50, look: LOOK, splat: SATELLITE_SPLAT, sound: LARGE_EXPLOSION });

/** Drifts like a rock until it is hit, then breaks into three pieces that hunt the ship. */
export class Satellite extends Target {
  static override nature = new Nature<Satellite>(
    [SATELLITE, SOLID],
    touches(STRIKER, (satellite, striker, transaction) => satellite.hitBy(striker, transaction)),
  );

  constructor(
    private readonly world: World,
    x: Fixed,
    y: Fixed,
    private readonly course: Angle,
  ) {
    super(x, y, scale(SPEED, cosine(course)), scale(SPEED, sine(course)), RADIUS, LOOK.first);
  }

  override update(): number {
    this.look = LOOK.first + ((this.age >> 3) & 7);
    return 8;
  }

  override finalize(transaction: Transaction): void {
    this.payOut(this.world, SATELLITE_PRIZE, transaction);
    for (let i = 0; i < 3; i++) transaction.add(new SatellitePiece(this.world, this, this.course + i * THIRD_TURN, 0));
  }
}
