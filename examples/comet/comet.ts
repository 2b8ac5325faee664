import { Nature, SOLID, STRIKER, Target, Thing, type Transaction, type World } from "rubble";
import { kind, look, perSecond, prize, seconds, sound, touches, units } from "rubble";
import { Timbre, fade, glide, line, ring, sparks, tone } from "rubble/art";

export const COMET = kind<Comet>("comet");

// The field is 1,024 units across. Convert here, once: in a frame every number is an integer.
const RADIUS = units(14);
const SPEED = perSecond(140);
const LIFE = seconds(7);
const FIRST_AFTER = seconds(1);
const GAP = seconds(15);

/** A head, and a tail of three lines that flickers between two poses. */
const LOOK = look({
  name: "comet",
  colour: "cyan",
  poses: 2,
  draw: (pose) => [
    ring(13, 16, { width: 1.4 }),
    line(pose ? "-8,-12 -54,-5" : "-8,-12 -40,-8", { brightness: 0.6 }),
    line(pose ? "-20,0 -60,0" : "-20,0 -76,0", { brightness: 0.8 }),
    line(pose ? "-8,12 -40,8" : "-8,12 -54,5", { brightness: 0.6 }),
  ],
});
const SPLAT = look({ name: "cometSplat", colour: "cyan", poses: 10, draw: sparks(60, 20) });
const SHATTER = sound({
  name: "cometShatter",
  ms: 600,
  make: (length) => fade(tone(length, glide(2400, 500), Timbre.bell), 2),
});

export const COMET_PRIZE = prize({ points: 500, look: LOOK, splat: SPLAT, sound: SHATTER });

/** Crosses the field once. It is a SOLID, so whatever runs into it is destroyed. */
export class Comet extends Target {
  static override nature = new Nature<Comet>(
    [COMET, SOLID],
    touches(STRIKER, (comet, striker, transaction) => comet.hitBy(striker, transaction)),
  );

  constructor(private readonly world: World) {
    super(0, world.field.height >> 2, SPEED, 0, RADIUS, LOOK.pose(0));
  }

  /** Returns the ticks until it is next called. */
  override update(transaction: Transaction): number {
    if (this.age > LIFE) transaction.remove(this);
    this.look = LOOK.pose((this.age >> 2) & 1);
    return 4;
  }

  override finalize(transaction: Transaction): void {
    this.payOut(this.world, COMET_PRIZE, transaction);
  }
}

/** Sends a comet soon after the game starts, and another every so often. */
export class CometMaker extends Thing {
  constructor(private readonly world: World) {
    super();
  }

  override update(transaction: Transaction): number {
    if (this.age === 1) return FIRST_AFTER;
    transaction.add(new Comet(this.world));
    return GAP;
  }
}
