import { kind } from "../../core/kind";
import { Nature } from "../../core/nature";
import { Solid } from "../../core/solid";
import type { Transaction } from "../../core/transaction";
import { Look } from "../looks";
import { units } from "../units";
import type { ShieldedShip } from "./shielded-ship";

export const SHIELD = kind<ShieldRing>("shield");

const RADIUS = units(32);

/** Shows round the ship while its shield is up, and dims as that drains. */
export class ShieldRing extends Solid {
  static override readonly nature: Nature = new Nature<ShieldRing>([SHIELD]);

  constructor(private readonly ship: ShieldedShip) {
    super(0, 0, 0, 0, RADIUS, Look.shield);
  }

  /** The same one comes back each time the shield goes up. */
  raise(transaction: Transaction): void {
    this.x = this.ship.x;
    this.y = this.ship.y;
    transaction.add(this);
  }

  /** It is younger than the ship, so the ship's velocity for this tick is settled. */
  override update(): void {
    this.vx = this.ship.vx;
    this.vy = this.ship.vy;
  }

  override afterInteractions(transaction: Transaction): void {
    const ship = this.ship;
    if (!ship.blunt || !ship.roster) transaction.remove(this);
    this.look = Look.shield + (ship.charge >> 7);
  }
}
