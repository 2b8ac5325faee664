import { polygon, sparks } from "../../kit/art";
import type { Fixed } from "../../core/fixed";
import { Nature, STEADY, touches } from "../../core/nature";
import type { Transaction } from "../../core/transaction";
import { LARGE_EXPLOSION, MEDIUM_EXPLOSION, SMALL_EXPLOSION } from "./explosions";
import { ASTEROID, SOLID, STRIKER } from "./kinds";
import { look } from "../../kit/assets";
import { prize } from "../../kit/prize";
import { Target } from "./target";
import { units } from "../../kit/units";
import type { World } from "./tuning";

export const LARGE = 0;
export const SMALL = 2;
export const MOST_ROCKS = 27;

const LARGE_RADIUS = units(48);

/** There are four outlines for each size. The smaller the rock, the fewer its corners, so that they still read. */
const OUTLINES = [
  "-16,-45 6,-35 26,-38 45,-13 32,3 42,22 13,45 -22,42 -45,16 -42,-19",
  "-26,-38 13,-45 42,-22 22,-6 45,13 22,42 -3,32 -22,42 -45,13 -32,-6 -42,-22",
  "-6,-45 29,-38 29,-19 45,-3 35,29 6,45 -3,26 -26,38 -45,3 -35,-29",
  "-29,-35 -6,-29 10,-45 38,-26 45,10 26,19 19,42 -16,45 -38,22 -29,3 -45,-13",
  "-10,-22 13,-22 22,-6 13,3 19,16 0,22 -19,13 -22,-10",
  "-16,-16 -3,-13 6,-22 22,-10 19,13 3,22 -16,19 -22,0",
  "-3,-22 19,-16 22,6 10,22 0,13 -13,19 -22,3 -19,-16",
  "-13,-19 10,-22 22,0 16,19 -6,22 -22,10 -13,0 -22,-6",
  "-3,-13 10,-10 13,3 3,13 -10,10 -13,-3",
  "-10,-10 6,-13 13,0 6,10 -3,6 -10,10 -13,0",
  "0,-13 13,-6 10,10 -6,13 -13,0",
  "-6,-13 0,-6 10,-10 13,6 -3,13 -13,3",
];
const LOOK = look({ name: "asteroid", poses: 3 * 4, draw: (pose) => [polygon(OUTLINES[pose])] });

const LARGE_SPLAT = look({ name: "largeRockSplat", poses: 10, draw: sparks(54, 18) });
const MEDIUM_SPLAT = look({ name: "mediumRockSplat", poses: 9, draw: sparks(42, 14) });
const SMALL_SPLAT = look({ name: "smallRockSplat", poses: 7, draw: sparks(29, 10) });

export const ROCK_PRIZES = Object.freeze([
  prize({ points: 20, look: LOOK, splat: LARGE_SPLAT, sound: LARGE_EXPLOSION }),
  prize({ points: 50, look: LOOK, pose: 4, splat: MEDIUM_SPLAT, sound: MEDIUM_EXPLOSION }),
  prize({ points: 100, look: LOOK, pose: 8, splat: SMALL_SPLAT, sound: SMALL_EXPLOSION }),
]);

/** Drifts until it is hit, then leaves two smaller ones, twice over. */
export class Asteroid extends Target {
  static override nature = new Nature<Asteroid>(
    [ASTEROID, SOLID, STEADY],
    touches(STRIKER, (rock, striker, transaction) => rock.hitBy(striker, transaction)),
  );

  constructor(
    private readonly world: World,
    x: Fixed,
    y: Fixed,
    readonly size = LARGE,
    parent?: Asteroid,
  ) {
    super(x, y, 0, 0, LARGE_RADIUS >> size, LOOK.first + (size << 2) + (world.whim.next() & 3));
    world.tuning.launchRock(this, parent, world.random);
  }

  override finalize(transaction: Transaction): void {
    this.payOut(this.world, ROCK_PRIZES[this.size], transaction);
    if (this.size === SMALL) return;
    const { world, size, x, y } = this;
    const room = MOST_ROCKS - this.mix.count(ASTEROID);
    if (room > 0) transaction.add(new Asteroid(world, x, y, size + 1, this));
    if (room > 1) transaction.add(new Asteroid(world, x, y, size + 1, this));
  }
}
