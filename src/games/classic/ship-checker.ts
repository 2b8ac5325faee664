import { Nature, counts, meets } from "../../core/nature";
import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { Hyperspace } from "./hyperspace";
import { SHIP } from "./kinds";
import type { Ship } from "./ship";
import { ShipMaker } from "./ship-maker";
import { seconds } from "../../kit/units";
import type { World } from "./tuning";

const FIRST_SHIP = seconds(0.25);
const AFTER_A_DEATH = seconds(3);

/** Misses the ship, and swaps itself for whoever brings it back. */
export class ShipChecker extends Thing {
  static override nature = new Nature<ShipChecker>(
    [],
    counts(SHIP, (checker, count, transaction) => count === 0 && checker.miss(transaction)),
    meets(SHIP, (checker, ship, transaction) => ship !== checker.ship && checker.meetAnother(ship, transaction)),
  );

  constructor(
    private readonly world: World,
    private readonly ship: Ship,
  ) {
    super();
    ship.inUse = true;
    ship.player.scorecard.waitingMessage ??= "NEXT SHIP COMING";
  }

  /** Another player's ship is no stand-in for this one. */
  private meetAnother(other: Ship, transaction: Transaction): void {
    if (other.player !== this.ship.player && !this.ship.inMix) this.miss(transaction);
  }

  private miss(transaction: Transaction): void {
    const { world, ship } = this;
    if (ship.whereabouts === "hyperspace") return transaction.swap(this, new Hyperspace(world, ship, this));
    const lost = ship.whereabouts === "destroyed";
    transaction.swap(this, new ShipMaker(world, ship, this, lost ? AFTER_A_DEATH : FIRST_SHIP));
  }
}
