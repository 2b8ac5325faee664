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
  private lookout: Lookout | undefined = undefined;

  constructor(
    private readonly world: World,
    private readonly ship: Ship,
    private readonly checker: Thing,
    private readonly wait: number,
  ) {
    super();
  }

  /** If a lookout reports while there is no ship to launch, another goes out, since one may yet be earned. */
  override update(transaction: Transaction): void {
    if (this.age < this.wait || this.lookout?.inMix) return;
    this.lookout = new Lookout(this.world.field, this, this.ship.homeX);
    transaction.add(this.lookout);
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

  launch(x: Fixed, y: Fixed, transaction: Transaction): void {
    if (this.ship.player.scorecard.ships === 0) return;
    this.ship.launch(x, y, transaction);
    transaction.swap(this, this.checker);
  }
}
