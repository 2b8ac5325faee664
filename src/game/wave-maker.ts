import { shorterWay, wrap } from "../core/field";
import { type Fixed, absolute, clamp } from "../core/fixed";
import { Nature, meets } from "../core/nature";
import { Thing } from "../core/thing";
import type { Transaction } from "../core/transaction";
import { Asteroid } from "./asteroid";
import { SHIP } from "./kinds";
import { units } from "./units";
import type { World } from "./world";

/** How far along its edge a new rock keeps from the ship. Half a side away is always at least this far. */
const CLEARANCE = units(192);

/** Waits, makes a wave on the edges, and swaps back for the checker. */
export class WaveMaker extends Thing {
  static readonly nature: Nature = new Nature<WaveMaker>(
    [],
    meets(SHIP, (maker, ship) => {
      maker.shipX = ship.x;
      maker.shipY = ship.y;
    }),
  );
  readonly nature = WaveMaker.nature;
  private shipX: Fixed;
  private shipY: Fixed;
  private readonly size: number;
  private readonly rocks = Array.of<Asteroid>();

  constructor(
    private readonly world: World,
    private readonly checker: Thing,
    private readonly wait: number,
  ) {
    super();
    this.size = clamp(4 + 2 * world.scorecard.wave, 4, 11);
    this.shipX = world.field.width >> 1;
    this.shipY = world.field.height >> 1;
  }

  /** Builds one rock a tick while it waits, so that the frame in which they all arrive stays short. */
  override afterInteractions(transaction: Transaction): void {
    const { world, rocks } = this;
    if (rocks.length < this.size) rocks[rocks.length] = new Asteroid(world, 0, 0);
    if (rocks.length < this.size || this.age < this.wait) return;
    for (let i = 0; i < rocks.length; i++) {
      const rock = rocks[i];
      if (i & 1) rock.y = this.clearOf(this.shipY, world.field.height);
      else rock.x = this.clearOf(this.shipX, world.field.width);
      transaction.add(rock);
    }
    world.scorecard.wave++;
    transaction.swap(this, this.checker);
  }

  /** Anywhere along a side that is not level with the ship. */
  private clearOf(ship: Fixed, side: Fixed): Fixed {
    const place = this.world.random.below(side);
    return absolute(shorterWay(place - ship, side)) < CLEARANCE ? wrap(place + (side >> 1), side) : place;
  }
}
