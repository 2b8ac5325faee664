import { MISSILE, type Missile, Nature, SHIP, SOLID, Solid, Splat, type Transaction, type World } from "rubble";
import { FRACTION_BITS, type Fixed, TURN, bearing, cosine, distance, divide, scale, sine } from "rubble";
import { degrees, degreesPerSecond, kind, look, meets, perSecondSquared, ratio, units } from "rubble";
import { line, polar, ring } from "rubble/art";

export const SUN = kind<Sun>("sun");

const RADIUS = units(28);
/** It circles the centre, where ships arrive, at this part of the field's short side. */
const ORBIT = ratio(1, 3);
const ORBIT_SPEED = degreesPerSecond(6);
const START = degrees(-25);

/** It pulls each thing once in this many ticks, and that much harder, which spares a board three quarters of the work. */
const STEP = 4;

/** A pull falls with the square of the distance. These are as at one unit, so that one division gives it anywhere. */
const MISSILE_PULL = perSecondSquared(1500 * STEP) * 100 * 100;
const MISSILE_REACH = units(320);
const SHIP_PULL = perSecondSquared(130 * STEP) * 100 * 100;
const SHIP_REACH = units(175);

/** Long rays and short ones, which trade places as they turn. */
const LOOK = look({
  name: "sun",
  colour: "amber",
  poses: 16,
  draw: (pose, poses) => [
    ring(27, 24, { width: 1.8 }),
    ring(17, 16, { width: 2.4, brightness: 0.5 }),
    ring(6, 8, { width: 4, brightness: 0.8 }),
    ...Array.from({ length: 12 }, (_, ray) => {
      const turns = (ray + (2 * pose) / poses) / 12;
      const length = 10 + 6 * Math.cos(Math.PI * (ray + (4 * pose) / poses));
      return line([polar(35, turns), polar(35 + length, turns)], { brightness: 0.8 });
    }),
  ],
});
const EMBER = look({
  name: "ember",
  colour: (pose) => (pose < 2 ? "amber" : "red"),
  poses: 3,
  draw: (pose) => [line("0,0", { width: 2 - pose / 4 })],
});

/** By its own age, so that the missiles take turns. */
function isDue(solid: Solid): boolean {
  return solid.age % STEP === 2;
}

/** Pulls missiles hard and the ship gently. It is a SOLID, so both burn if they touch it. */
export class Sun extends Solid {
  static override readonly nature: Nature = new Nature<Sun>(
    [SUN, SOLID],
    meets(MISSILE, (sun, missile, transaction) => isDue(missile) && sun.bend(missile, transaction)),
    meets(SHIP, (sun, ship, transaction) => isDue(ship) && sun.pull(ship, SHIP_PULL, SHIP_REACH, transaction)),
  );
  private phase = START;
  private readonly orbit: Fixed;

  constructor(private readonly world: World) {
    const { width, height } = world.field;
    const orbit = scale(Math.min(width, height), ORBIT);
    super(
      (width >> 1) + scale(orbit, cosine(START)),
      (height >> 1) + scale(orbit, sine(START)),
      0,
      0,
      RADIUS,
      LOOK.pose(0),
    );
    this.orbit = orbit;
  }

  override update(): number {
    // It steers for its next place on the orbit, so rounding never adds up.
    const { width, height } = this.world.field;
    const phase = (this.phase = (this.phase + STEP * ORBIT_SPEED) & (TURN - 1));
    this.vx = ((width >> 1) + scale(this.orbit, cosine(phase)) - this.x) >> 2;
    this.vy = ((height >> 1) + scale(this.orbit, sine(phase)) - this.y) >> 2;
    this.look = LOOK.pose((this.age >> 2) & 15);
    return STEP;
  }

  /** A missile that is being bent leaves embers, which show its curve. */
  private bend(missile: Missile, transaction: Transaction): void {
    if (this.pull(missile, MISSILE_PULL, MISSILE_REACH, transaction)) transaction.add(new Splat(missile, EMBER));
  }

  /** Returns whether it was within reach. */
  private pull(solid: Solid, strength: number, reach: Fixed, transaction: Transaction): boolean {
    const apart = distance(this, solid);
    if (apart > reach || apart < RADIUS) return false;
    const whole = apart >> FRACTION_BITS;
    const pull = divide(strength, whole * whole);
    const way = bearing(solid, this);
    transaction.push(solid, scale(pull, cosine(way)), scale(pull, sine(way)));
    return true;
  }
}
