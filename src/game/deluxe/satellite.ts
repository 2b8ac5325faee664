import { type Angle, cosine, sine } from "../../core/angle";
import { type Fixed, scale } from "../../core/fixed";
import { Nature, touches } from "../../core/nature";
import type { Transaction } from "../../core/transaction";
import { Cue } from "../cues";
import { SOLID, STRIKER } from "../kinds";
import { Look } from "../looks";
import { type Prize, Target } from "../target";
import { degrees, perSecond, units } from "../units";
import type { World } from "../world";
import { SATELLITE, SatellitePiece } from "./satellite-piece";

const RADIUS = units(32);
const SPEED = perSecond(60);
const THIRD_TURN = degrees(120);
export const SATELLITE_PRIZE: Prize = Object.freeze({
  look: Look.satellite,
  points: 50,
  splat: "satelliteSplat",
  cue: Cue.largeExplosion,
});

/** Drifts like a rock until it is hit, then breaks into three pieces that hunt the ship. */
export class Satellite extends Target {
  static override readonly nature: Nature = new Nature<Satellite>(
    [SATELLITE, SOLID],
    touches(STRIKER, (satellite, striker, transaction) => satellite.hitBy(striker, transaction)),
  );

  constructor(
    private readonly world: World,
    x: Fixed,
    y: Fixed,
    private readonly course: Angle,
  ) {
    super(x, y, scale(SPEED, cosine(course)), scale(SPEED, sine(course)), RADIUS, Look.satellite);
  }

  override update(): number {
    this.look = Look.satellite + ((this.age >> 3) & 7);
    return 8;
  }

  override finalize(transaction: Transaction): void {
    this.payOut(this.world, SATELLITE_PRIZE, transaction);
    for (let i = 0; i < 3; i++) transaction.add(new SatellitePiece(this.world, this, this.course + i * THIRD_TURN, 0));
  }
}
