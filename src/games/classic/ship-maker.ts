import { DeferredAction } from "../../core/deferred-action";
import type { Fixed } from "../../core/fixed";
import { Nature } from "../../core/nature";
import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { SCORE } from "../../kit/score";
import { SHIP_MAKER } from "./kinds";
import { Lookout } from "./lookout";
import { missilesOf } from "./missile";
import type { Ship } from "./ship";
import type { World } from "./tuning";

/** Waits, then sends out a lookout, and swaps back when that finds a safe place. With no ship left, the player is out. */
export class ShipMaker extends Thing {
  static override nature = new Nature<ShipMaker>([SHIP_MAKER]);
  /** The last ship's missiles, or points that the keeper has yet to absorb, could still earn another ship. */
  private mayEarn = false;

  constructor(
    private readonly world: World,
    private readonly ship: Ship,
    private readonly checker: Thing,
    private readonly wait: number,
  ) {
    super();
  }

  override update(transaction: Transaction): void {
    if (this.age === 1) transaction.add(new DeferredAction(this, this.wait, ShipMaker.postLookout));
  }

  override beforeInteractions(): void {
    this.mayEarn = missilesOf(this.ship.player, this.mix) + this.mix.count(SCORE) > 0;
  }

  override afterInteractions(transaction: Transaction): void {
    const { scorecard } = this.ship.player;
    if (scorecard.ships > 0 || this.mayEarn) return;
    scorecard.lose();
    transaction.remove(this);
  }

  private static postLookout(maker: ShipMaker, transaction: Transaction): void {
    transaction.add(new Lookout(maker.world.field, maker, maker.ship.homeX));
  }

  /** With no ship left it looks again, for as long as one may yet be earned. */
  launch(x: Fixed, y: Fixed, transaction: Transaction): void {
    if (this.ship.player.scorecard.ships === 0)
      return transaction.add(new DeferredAction(this, 1, ShipMaker.postLookout));
    this.ship.launch(x, y, transaction);
    transaction.swap(this, this.checker);
  }
}
