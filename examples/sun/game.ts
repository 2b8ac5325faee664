import { CLASSIC, Quarter, type Transaction, game } from "rubble";
import { Sun } from "./sun";

class SunQuarter extends Quarter {
  protected override dropIn(transaction: Transaction): void {
    super.dropIn(transaction);
    transaction.add(new Sun(this.world));
  }
}

export default game({
  name: "sun",
  title: "Slingshot",
  quarter: SunQuarter,
  instructions: ["The sun bends every shot.", "Fly too close and it has you."],
  targets: CLASSIC.targets,
});
