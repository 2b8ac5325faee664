import { CLASSIC, Quarter, type Transaction, game } from "rubble";
import { COMET_PRIZE, CometMaker } from "./comet";

/** Drops in the objects that make a game: the classic ones, and then yours. */
class MyQuarter extends Quarter {
  protected override dropIn(transaction: Transaction): void {
    super.dropIn(transaction);
    transaction.add(new CometMaker(this.world));
  }
}

export default game({
  name: "comet",
  title: "Comet",
  quarter: MyQuarter,
  instructions: ["Shoot the comet before it gets away."],
  targets: [...CLASSIC.targets, COMET_PRIZE],
});
