import { type Field, shorterWay, wrap } from "../../core/field";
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
/** What a quarter of the long side leaves over the clearance, so that rocks moved there are not all in one place. */
const STAGGER = units(60);

/** Waits, makes a wave on the edges, and swaps back for the checker. */
export class WaveMaker extends Thing {
  static override readonly nature: Nature = new Nature<WaveMaker>(
    [],
    meets(SHIP, (maker, ship) => (ship.player.index > 0 ? (maker.secondShip = ship) : (maker.ship = ship))),
  );
  private ship: Ship | undefined = undefined;
  private secondShip: Ship | undefined = undefined;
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

  /** Builds one rock a tick while it waits, so that the tick in which they all arrive is shorter. */
  override afterInteractions(transaction: Transaction): void {
    const { rocks, size } = this;
    if (rocks.length < size) rocks[rocks.length] = this.build(rocks.length);
    if (rocks.length < size || this.age < this.wait) return;
    for (let i = 0; i < size; i++) transaction.add(this.keepClear(rocks[i]));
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

  /** Moves a rock along its edge if a ship is near its place. */
  private keepClear(rock: Asteroid): Asteroid {
    const { ship, secondShip } = this;
    const field = this.world.field;
    const near = ship && isNear(rock, ship, field) ? ship : secondShip && isNear(rock, secondShip, field) && secondShip;
    if (!near) return rock;
    if (rock.y === 0) rock.x = awayFrom(near.x, rock.x, field.width);
    else rock.y = awayFrom(near.y, rock.y, field.height);
    const other = near === ship ? secondShip : ship;
    if (!other || !isNear(rock, other, field)) return rock;

    // Two ships can guard the whole of a short edge, but not of a long one.
    const wide = field.width >= field.height;
    const stagger = this.world.random.within(STAGGER);
    rock.x = wide ? farFromBoth(near.x, other.x, stagger, field.width) : 0;
    rock.y = wide ? 0 : farFromBoth(near.y, other.y, stagger, field.height);
    return rock;
  }
}

function isNear(rock: Asteroid, ship: Ship, { width, height }: Field): boolean {
  return (
    absolute(shorterWay(rock.y - ship.y, height)) < CLEARANCE &&
    absolute(shorterWay(rock.x - ship.x, width)) < CLEARANCE
  );
}

/** About the middle of the longer way round between two places. */
function farFromBoth(a: Fixed, b: Fixed, stagger: Fixed, side: Fixed): Fixed {
  return wrap(a + (shorterWay(b - a, side) >> 1) + (side >> 1) + stagger, side);
}

/** Half a side on. Where the side is so short that this is still near the ship, just far enough from it. */
function awayFrom(ship: Fixed, place: Fixed, side: Fixed): Fixed {
  const apart = shorterWay(wrap(place + (side >> 1), side) - ship, side);
  return wrap(ship + (absolute(apart) >= CLEARANCE ? apart : apart < 0 ? 0 - CLEARANCE : CLEARANCE), side);
}
