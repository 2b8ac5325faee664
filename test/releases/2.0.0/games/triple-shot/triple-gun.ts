import { Body, type Gun, Missile, PLAIN_GUN, type Ship, type Transaction, type World } from "rubble";
import { degrees, look, sound } from "rubble";
import { Timbre, fade, glide, line, polar, together, tone } from "rubble/art";

export const VOLLEYS = 24;
/** Missiles that fly closer than this would hit each other. */
const SPREAD = degrees(13);

/** A ring of dashes, one for every two volleys. */
const GAUGE = look({
  name: "tripleGauge",
  colour: "amber",
  poses: VOLLEYS / 2,
  draw: (pose, poses) =>
    Array.from({ length: pose + 1 }, (_, dash) =>
      line([0.2, 0.8].map((along) => polar(36, (dash + along) / poses - 0.25))),
    ),
});
const BLAST = sound({
  name: "tripleShot",
  ms: 300,
  priority: 70,
  make: (length) =>
    fade(together(...[1, 1.26, 1.5].map((step) => tone(length, glide(700 * step, 120 * step), Timbre.hollow))), 1),
});

/** The ship's gun until it is empty or the ship is lost. It is a body too: a gauge that follows the ship. */
export class TripleGun extends Body implements Gun {
  readonly mostMissiles = 6;
  private volleys = VOLLEYS;

  constructor(private readonly ship: Ship) {
    super(ship.x, ship.y, ship.radius, GAUGE.pose((VOLLEYS - 1) >> 1));
  }

  fire(ship: Ship, world: World, transaction: Transaction): void {
    for (let side = -1; side <= 1; side++) transaction.add(new Missile(world, ship, ship.heading + side * SPREAD));
    world.cues.play(BLAST);
    if (--this.volleys === 0) ship.gun = PLAIN_GUN;
    else this.look = GAUGE.pose((this.volleys - 1) >> 1);
  }

  override afterInteractions(transaction: Transaction): void {
    const { ship } = this;
    if (ship.gun !== this || ship.whereabouts === "destroyed") transaction.remove(this);
    this.x = ship.x;
    this.y = ship.y;
  }
}
