import { shorterWay, wrap } from "../core/field";
import { type Fixed, absolute, clamp, divide } from "../core/fixed";
import { Nature, meets } from "../core/nature";
import { Thing } from "../core/thing";
import type { Transaction } from "../core/transaction";
import { Asteroid } from "./asteroid";
import { SHIP } from "./kinds";
import type { Ship } from "./ship";
import { units } from "./units";
import type { World } from "./world";

/** How far a new rock keeps from the ship. Half a side further on is always at least this far. */
const CLEARANCE = units(192);
/** Of each rock's stretch of edge, this much is left free at either end, so that no two start on top of each other. */
const ELBOW_ROOM = units(56);

/** Waits, makes a wave on the edges, and swaps back for the checker. */
export class WaveMaker extends Thing {
  static readonly nature: Nature = new Nature<WaveMaker>(
    [],
    meets(SHIP, (maker, ship) => (maker.ship = ship)),
  );
  readonly nature = WaveMaker.nature;
  private ship: Ship | undefined = undefined;
  private readonly size: number;
  private readonly rocks = Array.of<Asteroid>();

  constructor(
    private readonly world: World,
    private readonly checker: Thing,
    private readonly wait: number,
  ) {
    super();
    this.size = clamp(4 + 2 * world.scorecard.wave, 4, 11);
  }

  /** Builds one rock a tick while it waits, so that the frame in which they all arrive is shorter. */
  override afterInteractions(transaction: Transaction): void {
    const rocks = this.rocks;
    if (rocks.length < this.size) rocks[rocks.length] = this.build(rocks.length);
    if (rocks.length < this.size || this.age < this.wait) return;
    for (let i = 0, rock; (rock = rocks[i]); i++) {
      if (this.ship) this.keepClear(rock, this.ship);
      transaction.add(rock);
    }
    this.world.scorecard.wave++;
    transaction.swap(this, this.checker);
  }

  /** The top edge is also the bottom, and the left the right. The rocks share out those two. */
  private build(index: number): Asteroid {
    const { field, random } = this.world;
    const onTop = divide(this.size * (field.width >> 24) + 3, (field.width + field.height) >> 24);
    const stretch = index < onTop ? divide(field.width, onTop) : divide(field.height, this.size - onTop);
    const along = stretch * (index < onTop ? index : index - onTop) + random.between(ELBOW_ROOM, stretch - ELBOW_ROOM);
    return index < onTop ? new Asteroid(this.world, along, 0) : new Asteroid(this.world, 0, along);
  }

  private keepClear(rock: Asteroid, ship: Ship): void {
    const { width, height } = this.world.field;
    if (!isNear(rock.y, ship.y, height) || !isNear(rock.x, ship.x, width)) return;
    if (rock.y === 0) rock.x = wrap(rock.x + (width >> 1), width);
    else rock.y = wrap(rock.y + (height >> 1), height);
  }
}

function isNear(a: Fixed, b: Fixed, side: Fixed): boolean {
  return absolute(shorterWay(a - b, side)) < CLEARANCE;
}
