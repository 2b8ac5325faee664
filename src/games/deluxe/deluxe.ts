import { CLASSIC, Quarter, type Transaction, type World, game } from "../../library";
import { SATELLITE_PRIZE } from "./satellite";
import { SatelliteMaker } from "./satellite-maker";
import { PIECE_PRIZES } from "./satellite-piece";
import { ShieldedShip } from "./shielded-ship";

/** The classic game's objects, with another ship and one more maker. */
class DeluxeQuarter extends Quarter {
  constructor(world: World) {
    super(world, new ShieldedShip(world));
  }

  protected override dropIn(transaction: Transaction): void {
    super.dropIn(transaction);
    transaction.add(new SatelliteMaker(this.world));
  }
}

export const DELUXE = game({
  name: "deluxe",
  title: "Deluxe",
  quarter: DeluxeQuarter,
  buttons: { hyperspace: "Shield" },
  instructions: ["Hold the shield up to bounce. It drains."],
  targets: [...CLASSIC.targets, SATELLITE_PRIZE, ...PIECE_PRIZES],
});
