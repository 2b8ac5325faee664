import { CLASSIC, Quarter, type Transaction, game } from "rubble";
import { BOSS_PRIZE } from "./boss";
import { BossMaker } from "./boss-maker";

class BossQuarter extends Quarter {
  protected override dropIn(transaction: Transaction): void {
    super.dropIn(transaction);
    transaction.add(new BossMaker(this.world));
  }
}

export default game({
  name: "boss",
  title: "Mothership",
  quarter: BossQuarter,
  instructions: ["Put out all eight lights of the mothership.", "Her bolts can be shot down."],
  targets: [...CLASSIC.targets, BOSS_PRIZE],
});
