import { CLASSIC, Quarter, type Transaction, game } from "rubble";
import { PickupMaker } from "./pickup";

class TripleShotQuarter extends Quarter {
  protected override dropIn(transaction: Transaction): void {
    super.dropIn(transaction);
    transaction.add(new PickupMaker(this.world));
  }
}

export default game({
  name: "triple-shot",
  title: "Triple Shot",
  quarter: TripleShotQuarter,
  instructions: ["Fly into the amber pod for triple shot.", "Its ring shows the shots left."],
  targets: CLASSIC.targets,
});
