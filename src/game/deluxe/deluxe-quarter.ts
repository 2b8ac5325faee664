import type { Transaction } from "../../core/transaction";
import { Quarter } from "../quarter";
import type { World } from "../world";
import { SatelliteMaker } from "./satellite-maker";
import { ShieldedShip } from "./shielded-ship";

/** The classic game's objects, with another ship and one more maker. */
export class DeluxeQuarter extends Quarter {
  constructor(world: World, bonus: number) {
    super(world, bonus, new ShieldedShip(world));
  }

  protected override dropIn(transaction: Transaction): void {
    super.dropIn(transaction);
    transaction.add(new SatelliteMaker(this.world));
  }
}
