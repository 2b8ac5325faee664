import type { Fixed } from "../core/fixed";
import { Nature, STEADY, touches } from "../core/nature";
import type { Transaction } from "../core/transaction";
import { Cue } from "./cues";
import { ASTEROID, SOLID, STRIKER } from "./kinds";
import { Look } from "./looks";
import { type Prize, Target } from "./target";
import { units } from "./units";
import type { World } from "./world";

export const LARGE = 0;
export const MEDIUM = 1;
export const SMALL = 2;
export const MOST_ROCKS = 27;

const LARGE_RADIUS = units(48);
export const ROCK_PRIZES: readonly Prize[] = Object.freeze([
  Object.freeze({ look: Look.asteroid, points: 20, splat: "largeRockSplat", cue: Cue.largeExplosion }),
  Object.freeze({ look: Look.asteroid + 4, points: 50, splat: "mediumRockSplat", cue: Cue.mediumExplosion }),
  Object.freeze({ look: Look.asteroid + 8, points: 100, splat: "smallRockSplat", cue: Cue.smallExplosion }),
]);

/** Drifts until it is hit, then leaves two smaller ones, twice over. */
export class Asteroid extends Target {
  static override readonly nature: Nature = new Nature<Asteroid>(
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
    super(x, y, 0, 0, LARGE_RADIUS >> size, Look.asteroid + (size << 2) + (world.whim.next() & 3));
    world.tuning.launchRock(this, parent, world.random);
  }

  override finalize(transaction: Transaction): void {
    const { world, size, x, y } = this;
    this.payOut(world, ROCK_PRIZES[size], transaction);
    if (size === SMALL) return;
    const room = MOST_ROCKS - this.mix.register.census(ASTEROID).count;
    if (room > 0) transaction.add(new Asteroid(world, x, y, size + 1, this));
    if (room > 1) transaction.add(new Asteroid(world, x, y, size + 1, this));
  }
}
