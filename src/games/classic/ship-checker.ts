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
  static override readonly nature: Nature = new Nature<ShipChecker>(
    [],
    counts(SHIP, (checker, count, transaction) => count === 0 && checker.miss(transaction)),
  );
  /** With two players, a ship is also missed when the only one to be met is the other's. */
  static readonly ofTwoPlayers: Nature = new Nature<ShipChecker>(
    [],
    counts(SHIP, (checker, count, transaction) => count === 0 && checker.miss(transaction)),
    meets(SHIP, (checker, _ship, transaction) => !checker.ship.inMix && checker.miss(transaction)),
  );

  constructor(
    private readonly world: World,
    private readonly ship: Ship,
  ) {
    super();
    if (world.players.length > 1) this.nature = ShipChecker.ofTwoPlayers;
    ship.inUse = true;
    ship.player.scorecard.waitingMessage ??= "NEXT SHIP COMING";
  }

  private miss(transaction: Transaction): void {
    const { world, ship } = this;
    if (ship.whereabouts === "hyperspace") return transaction.swap(this, new Hyperspace(world, ship, this));
    const lost = ship.whereabouts === "destroyed";
    transaction.swap(this, new ShipMaker(world, ship, this, lost ? AFTER_A_DEATH : FIRST_SHIP));
  }
}
