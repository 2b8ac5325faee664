import { type Field, shorterWay } from "../../core/field";
import { type Fixed, absolute } from "../../core/fixed";
import { Nature, meets } from "../../core/nature";
import { type Solid, Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { SOLID } from "./kinds";
import type { SaucerMaker } from "./saucer-maker";
import { units } from "../../kit/units";

/** From a new saucer's centre to the edge of anything else. */
const ROOM = units(48);

/** Looks for one tick at a place on the side edge, so that a saucer does not appear inside a rock or on the ship. */
export class SaucerScout extends Thing {
  static override nature = new Nature<SaucerScout>(
    [],
    meets(SOLID, (scout, solid) => scout.clear && scout.notice(solid)),
  );
  private clear = true;

  constructor(
    private readonly field: Field,
    private readonly maker: SaucerMaker,
    private readonly y: Fixed,
  ) {
    super();
  }

  override afterInteractions(transaction: Transaction): void {
    transaction.remove(this);
    this.maker.consider(this.y, this.clear, transaction);
  }

  private notice(solid: Solid): void {
    const reach = solid.radius + ROOM;
    if (solid.x > reach && solid.x + reach < this.field.width) return;
    this.clear = absolute(shorterWay(solid.y - this.y, this.field.height)) > reach;
  }
}
