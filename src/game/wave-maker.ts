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

/** How far a new rock keeps from the ship. */
const CLEARANCE = units(192);
/** Of each rock's stretch of edge, this much is left free at either end, so that no two start on top of each other. */
const ELBOW_ROOM = units(56);
/** A whole wave is too much to draw in one frame, so its rocks are announced in pairs in the ticks before it. */
const ANNOUNCED_A_TICK = 2;

/** A rock that waits, and the place that was drawn for it. */
interface Recruit {
  readonly rock: Asteroid;
  readonly x: Fixed;
  readonly y: Fixed;
}

/** Waits, makes a wave on the edges, and swaps back for the checker. */
export class WaveMaker extends Thing {
  static override readonly nature: Nature = new Nature<WaveMaker>(
    [],
    meets(SHIP, (maker, ship) => (maker.ship = ship)),
  );
  private ship: Ship | undefined = undefined;
  private readonly size: number;
  private readonly recruits = Array.of<Recruit>();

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
    const { recruits, size } = this;
    if (recruits.length < size) recruits[recruits.length] = this.build(recruits.length);
    if (recruits.length < size) return;
    const ticksLeft = this.wait - this.age;
    if (ticksLeft <= 0) return this.release(transaction);
    for (let i = (ticksLeft - 1) * ANNOUNCED_A_TICK; i < ticksLeft * ANNOUNCED_A_TICK && i < size; i++) {
      this.keepClear(recruits[i]);
      this.mix.announce(recruits[i].rock, ticksLeft);
    }
  }

  private release(transaction: Transaction): void {
    for (let i = 0, recruit; (recruit = this.recruits[i]); i++) {
      if (this.keepClear(recruit)) this.mix.announce(recruit.rock, 0);
      transaction.add(recruit.rock);
    }
    this.world.scorecard.wave++;
    transaction.swap(this, this.checker);
  }

  /** The top edge is also the bottom, and the left the right. The rocks share out those two. */
  private build(index: number): Recruit {
    const { field, random } = this.world;
    const onTop = divide(this.size * (field.width >> 24) + 3, (field.width + field.height) >> 24);
    const stretch = index < onTop ? divide(field.width, onTop) : divide(field.height, this.size - onTop);
    const along = stretch * (index < onTop ? index : index - onTop) + random.between(ELBOW_ROOM, stretch - ELBOW_ROOM);
    const rock = index < onTop ? new Asteroid(this.world, along, 0) : new Asteroid(this.world, 0, along);
    return { rock, x: rock.x, y: rock.y };
  }

  /** Puts the rock at its place, or half a side on if the ship is near that. Returns whether this has moved it. */
  private keepClear({ rock, x, y }: Recruit): boolean {
    const ship = this.ship;
    const field = this.world.field;
    if (ship && isNear(y, ship.y, field.height) && isNear(x, ship.x, field.width)) {
      if (y === 0) x = awayFrom(ship.x, x, field.width);
      else y = awayFrom(ship.y, y, field.height);
    }
    if (rock.x === x && rock.y === y) return false;
    rock.x = x;
    rock.y = y;
    return true;
  }
}

function isNear(a: Fixed, b: Fixed, side: Fixed): boolean {
  return absolute(shorterWay(a - b, side)) < CLEARANCE;
}

/** Half a side on. Where the side is so short that this is still near the ship, just far enough from it. */
function awayFrom(ship: Fixed, place: Fixed, side: Fixed): Fixed {
  const apart = shorterWay(wrap(place + (side >> 1), side) - ship, side);
  return wrap(ship + (absolute(apart) >= CLEARANCE ? apart : apart < 0 ? 0 - CLEARANCE : CLEARANCE), side);
}
