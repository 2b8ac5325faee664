import { shorterWay, wrap } from "../../core/field";
import { type Fixed, absolute, clamp, divide } from "../../core/fixed";
import { Nature, meets } from "../../core/nature";
import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { Asteroid } from "./asteroid";
import { SHIP } from "./kinds";
import type { Ship } from "./ship";
import { units } from "../../kit/units";
import type { World } from "./tuning";

/** How far a new rock keeps from a ship. */
const CLEARANCE = units(192);
/** Of each rock's stretch of edge, this much is left free at either end, so that no two start on top of each other. */
const ELBOW_ROOM = units(56);
/** Rocks that are moved clear of two ships are spread by this much. With the clearance, it is a quarter of 1,024. */
const STAGGER = units(60);

/** Waits, makes a wave on the edges, and swaps back for the checker. */
export class WaveMaker extends Thing {
  static override nature = new Nature<WaveMaker>(
    [],
    meets(SHIP, (maker, ship) => (maker.ships[ship.player.index] = ship)),
  );
  /** The ships that it has met, by their player's index. */
  private readonly ships: (Ship | undefined)[] = [];
  private readonly size: number;
  private readonly rocks: Asteroid[] = [];

  constructor(
    private readonly world: World,
    private readonly checker: Thing,
    private readonly wait: number,
  ) {
    super();
    this.size = clamp(4 + 2 * world.scorecard.wave, 4, 11);
  }

  /** Builds one rock a tick while it waits, so that the tick in which they all arrive is shorter. */
  override afterInteractions(transaction: Transaction): void {
    const { rocks, size } = this;
    if (rocks.length < size) rocks.push(this.build(rocks.length));
    if (rocks.length < size || this.age < this.wait) return;
    for (let i = 0; i < size; i++) transaction.add(this.keepClear(rocks[i]));
    this.world.scorecard.wave++;
    transaction.swap(this, this.checker);
  }

  /** The top edge is also the bottom, and the left the right. The rocks share out those two. */
  private build(index: number): Asteroid {
    const { field, random } = this.world;
    // The top edge's share of the rocks, rounded. Sides are in 256s of units, so that the product fits an int32.
    const onTop = divide(this.size * (field.width >> 24) + 3, (field.width + field.height) >> 24);
    const stretch = index < onTop ? divide(field.width, onTop) : divide(field.height, this.size - onTop);
    const along = stretch * (index < onTop ? index : index - onTop) + random.between(ELBOW_ROOM, stretch - ELBOW_ROOM);
    return index < onTop ? new Asteroid(this.world, along, 0) : new Asteroid(this.world, 0, along);
  }

  /** Moves a rock along its edge if a ship is near its place. */
  private keepClear(rock: Asteroid): Asteroid {
    const near = this.shipNear(rock);
    if (!near) return rock;
    const field = this.world.field;
    if (rock.y === 0) rock.x = awayFrom(near.x, rock.x, field.width);
    else rock.y = awayFrom(near.y, rock.y, field.height);
    const other = this.shipNear(rock);
    if (!other) return rock;

    // Two ships can guard the whole of a short edge, but not of a long one.
    const wide = field.width >= field.height;
    const stagger = this.world.random.within(STAGGER);
    rock.x = wide ? farFromBoth(near.x, other.x, stagger, field.width) : 0;
    rock.y = wide ? 0 : farFromBoth(near.y, other.y, stagger, field.height);
    return rock;
  }

  private shipNear(rock: Asteroid): Ship | undefined {
    const { width, height } = this.world.field;
    for (let at = 0; at < this.ships.length; at++) {
      const ship = this.ships[at];
      if (!ship || absolute(shorterWay(rock.y - ship.y, height)) >= CLEARANCE) continue;
      if (absolute(shorterWay(rock.x - ship.x, width)) < CLEARANCE) return ship;
    }
    return undefined;
  }
}

/** Returns about the middle of the longer way round between two places. */
function farFromBoth(a: Fixed, b: Fixed, stagger: Fixed, side: Fixed): Fixed {
  return wrap(a + (shorterWay(b - a, side) >> 1) + (side >> 1) + stagger, side);
}

/** Returns the place half a side further on, or if that is still near the ship, the nearest that is clear of it. */
function awayFrom(ship: Fixed, place: Fixed, side: Fixed): Fixed {
  const apart = shorterWay(wrap(place + (side >> 1), side) - ship, side);
  return wrap(ship + (absolute(apart) >= CLEARANCE ? apart : apart < 0 ? 0 - CLEARANCE : CLEARANCE), side);
}
