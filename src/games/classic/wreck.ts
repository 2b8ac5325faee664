import { line, ring, sparks } from "../../kit/art";
import { type Angle, cosine, sine } from "../../core/angle";
import { Body } from "../../core/thing";
import { type Fixed, scale } from "../../core/fixed";
import type { Transaction } from "../../core/transaction";
import { look, type Look } from "../../kit/assets";
import { inPlayerColours } from "../../kit/player";
import type { Ship } from "./ship";
import { Splat } from "../../kit/splat";
import { degrees, degreesPerSecond, perSecond, seconds, units } from "../../kit/units";

/** The flash is a ring, and then a few embers. */
const FLASH = inPlayerColours((colour, suffix) =>
  look({
    name: `shipSplat${suffix}`,
    colour,
    poses: 20,
    draw: (pose, poses) =>
      pose < 5
        ? [ring(24 + 7 * pose, 24, { width: 2 - pose / 4, brightness: 1 - pose / 6 })]
        : sparks(20, 4)(pose, poses),
  }),
);

// The poses of a line: a long side of the hull and a short one, each from bright to dim.
const FADES = 4;
const LONG = 0;
const SHORT = FADES;
const LINE = inPlayerColours((colour, suffix) =>
  look({
    name: `wreckLine${suffix}`,
    colour,
    poses: 2 * FADES,
    headings: 32,
    draw: (pose) => [
      line(pose < SHORT ? "-21,0 21,0" : "-8,0 8,0", { width: 1.4, brightness: 1 - (pose % FADES) / 4.5 }),
    ],
  }),
);

/** A line moves once in this many ticks. */
const STEP = 3;
/** It dims in steps of 8 ticks at the end of its life. */
const FADE_BITS = 3;

/** A side of the hull. Its angles are from the ship's heading. */
interface Side {
  readonly pose: number;
  /** From the ship's centre to its own. */
  readonly bearing: Angle;
  readonly distance: Fixed;
  readonly slant: Angle;
  readonly speed: Fixed;
  readonly spin: Angle;
  readonly life: number;
}

/** Takes the figures in degrees, units and seconds. */
function sideOf({ pose, bearing, distance, slant, speed, spin, life }: Side): Side {
  return Object.freeze({
    pose,
    bearing: degrees(bearing),
    distance: units(distance),
    slant: degrees(slant),
    speed: perSecond(speed * STEP),
    spin: degreesPerSecond(spin * STEP),
    life: seconds(life),
  });
}

const SIDES = Object.freeze([
  sideOf({ pose: LONG, bearing: 67, distance: 8, slant: -19, speed: 34, spin: 70, life: 1.9 }),
  sideOf({ pose: LONG, bearing: -67, distance: 8, slant: 19, speed: 42, spin: -110, life: 1.7 }),
  sideOf({ pose: SHORT, bearing: 153, distance: 15, slant: -63, speed: 46, spin: -200, life: 1.3 }),
  sideOf({ pose: SHORT, bearing: -153, distance: 15, slant: 63, speed: 30, spin: 160, life: 1.5 }),
]);

/** A lost ship's splat: a flash, out of which the sides of its hull drift apart. */
export class Wreck extends Splat {
  private sides = 0;

  constructor(private readonly ship: Ship) {
    super(ship, FLASH[ship.player.colour]);
  }

  /** One side a tick, since the tick of a death is already a busy one. */
  override afterInteractions(transaction: Transaction): void {
    const side = SIDES[this.sides++];
    if (side) transaction.add(new WreckLine(this, this.ship, side));
  }
}

/** Tumbles and fades. It is of no kind, so nothing can notice it. */
class WreckLine extends Body {
  private slant: Angle;
  private readonly lines: Look;
  private readonly vx: Fixed;
  private readonly vy: Fixed;

  constructor(
    wreck: Wreck,
    { heading, player, vx, vy }: Ship,
    private readonly side: Side,
  ) {
    const lines = LINE[player.colour];
    const across = cosine(heading + side.bearing);
    const down = sine(heading + side.bearing);
    const field = wreck.mix.field;
    super(
      field.keepX(wreck.x + scale(side.distance, across)),
      field.keepY(wreck.y + scale(side.distance, down)),
      0,
      lines.facing(heading + side.slant, side.pose),
    );
    this.lines = lines;
    this.slant = heading + side.slant;
    // It keeps a quarter of the ship's velocity.
    this.vx = (vx >> 2) * STEP + scale(side.speed, across);
    this.vy = (vy >> 2) * STEP + scale(side.speed, down);
  }

  override update(transaction: Transaction): number {
    const side = this.side;
    const field = this.mix.field;
    const left = (side.life - this.age) >> FADE_BITS;
    if (left < 0) transaction.remove(this);
    else {
      this.x = field.keepX(this.x + this.vx);
      this.y = field.keepY(this.y + this.vy);
      this.look = this.lines.facing((this.slant += side.spin), side.pose + (left < FADES ? FADES - 1 - left : 0));
    }
    return STEP;
  }
}
