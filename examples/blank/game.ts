import { Referee, type Transaction, game } from "rubble";
import { PLAYER, Player } from "./player";

/** A life lasts until the player is removed from the mix. Nothing removes it yet. */
class Rules extends Referee {
  override life = PLAYER;

  override nextLife(transaction: Transaction): void {
    transaction.add(new Player(this.world));
  }
}

export default game({
  name: "blank",
  title: "Blank",
  referee: Rules,
  walls: true,
  controls: ["left", "right"],
});
