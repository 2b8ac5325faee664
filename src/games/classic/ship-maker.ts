import { DeferredAction } from "../../core/deferred-action";
import type { Fixed } from "../../core/fixed";
import { Nature, counts } from "../../core/nature";
import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { SCORE } from "../../kit/score";
import { SECOND_MISSILE, SHIP_MAKER, SHIP_MISSILE } from "./kinds";
import { Lookout } from "./lookout";
import type { Ship } from "./ship";
import type { World } from "./tuning";

/** Waits, then sends out a lookout, and swaps back when that finds a safe place. With no ship left, the player is out. */
export class ShipMaker extends Thing {
  static override readonly nature: Nature = new Nature<ShipMaker>(
    [SHIP_MAKER],
    counts(SHIP_MISSILE, (maker, count) => (maker.missiles = count)),
    counts(SECOND_MISSILE, (maker, count) => (maker.secondPlayerMissiles = count)),
    counts(SCORE, (maker, count) => (maker.scores = count)),
  );
  private missiles = 0;
  private secondPlayerMissiles = 0;
  private scores = 0;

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

  /** The last ship's missiles can still earn another. */
  override afterInteractions(transaction: Transaction): void {
    const { scorecard, index } = this.ship.player;
    if (scorecard.ships > 0 || this.scores > 0) return;
    if (index > 0 ? this.secondPlayerMissiles > 0 : this.missiles > this.secondPlayerMissiles) return;
    scorecard.lose();
    transaction.remove(this);
  }

  private static postLookout(maker: ShipMaker, transaction: Transaction): void {
    transaction.add(new Lookout(maker.world.field, maker, maker.ship.homeX));
  }

  launch(x: Fixed, y: Fixed, transaction: Transaction): void {
    if (this.ship.player.scorecard.ships === 0) return;
    this.ship.launch(x, y, transaction);
    transaction.swap(this, this.checker);
  }
}
