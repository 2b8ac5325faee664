import { Body } from "../../core/body";
import { kind } from "../../core/kind";
import { Nature } from "../../core/nature";
import type { Transaction } from "../../core/transaction";
import { Look } from "../looks";
import { units } from "../units";
import type { ShieldedShip } from "./shielded-ship";

export const SHIELD = kind<ShieldRing>("shield");

const RADIUS = units(32);

/** Shows round the ship while its shield is up, and dims as that drains. */
export class ShieldRing extends Body {
  static readonly nature: Nature = new Nature<ShieldRing>([SHIELD]);
  readonly nature = ShieldRing.nature;

  constructor(private readonly ship: ShieldedShip) {
    super(ship.x, ship.y, RADIUS, Look.shield);
  }

  override update(transaction: Transaction): void {
    const { ship } = this;
    if (!ship.blunt || !ship.roster) transaction.remove(this);
    this.x = ship.x;
    this.y = ship.y;
    this.look = Look.shield + (ship.charge >> 7);
  }
}
