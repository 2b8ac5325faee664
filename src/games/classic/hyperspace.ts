import { type Fixed, scale } from "../../core/fixed";
import { Nature, counts } from "../../core/nature";
import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { ASTEROID } from "./kinds";
import type { Ship } from "./ship";
import { ratio } from "../../kit/units";
import type { World } from "./tuning";

/** A ship lands at least this part of the field from each edge. It is over a tenth, to allow for rounding. */
const BORDER = ratio(101, 1000);

/** Brings a ship back from a jump, at once and anywhere. A roll against the tally of rocks may destroy it there. */
export class Hyperspace extends Thing {
  static override nature = new Nature<Hyperspace>(
    [],
    counts(ASTEROID, (hyperspace, count) => (hyperspace.rocks = count)),
  );
  private rocks = 0;

  constructor(
    private readonly world: World,
    private readonly ship: Ship,
    private readonly checker: Thing,
  ) {
    super();
  }

  override afterInteractions(transaction: Transaction): void {
    const { field, tuning, random } = this.world;
    this.ship.emerge(this.anywhereAlong(field.width), this.anywhereAlong(field.height), transaction);
    if (tuning.hyperspaceFails(random.below(tuning.hyperspaceDie), this.rocks)) this.ship.destroy(transaction);
    transaction.swap(this, this.checker);
  }

  private anywhereAlong(side: Fixed): Fixed {
    const border = scale(side, BORDER);
    return this.world.random.between(border, side - border);
  }
}
