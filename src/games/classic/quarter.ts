import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { Controls } from "./controls";
import { SaucerMaker } from "./saucer-maker";
import { ScoreKeeper } from "../../kit/score-keeper";
import { Ship } from "./ship";
import { ShipChecker } from "./ship-checker";
import { Thumper } from "./thumper";
import { WaveChecker } from "./wave-checker";
import type { World } from "../../kit/world";

/** Clears the mix and drops in the objects that make a game. */
export class Quarter extends Thing {
  constructor(
    protected readonly world: World,
    readonly ship = new Ship(world),
  ) {
    super();
  }

  override update(transaction: Transaction): void {
    transaction.clear();
    this.dropIn(transaction);
  }

  protected dropIn(transaction: Transaction): void {
    const { world } = this;
    transaction.add(new Controls(world));
    transaction.add(new ScoreKeeper(world));
    transaction.add(new ShipChecker(world, this.ship));
    transaction.add(new WaveChecker(world));
    transaction.add(new SaucerMaker(world));
    transaction.add(new Thumper(world.cues));
  }
}
