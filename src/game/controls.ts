import { Nature, counts, meets } from "../core/nature";
import { Thing } from "../core/thing";
import type { Transaction } from "../core/transaction";
import { SHIP, SHIP_MISSILE } from "./kinds";
import type { Ship } from "./ship";
import { FIRE, HYPERSPACE, LEFT, RIGHT, type Stick, THRUST } from "./stick";

export const MOST_MISSILES = 4;

/** Tells the ship to turn, thrust, fire and enter hyperspace. A press while there is no ship is forgotten. */
export class Controls extends Thing {
  static readonly nature: Nature = new Nature<Controls>(
    [],
    counts(SHIP_MISSILE, (controls, count) => (controls.inFlight = count)),
    meets(SHIP, (controls, ship, transaction) => controls.tell(ship, transaction)),
  );
  readonly nature = Controls.nature;
  private inFlight = 0;

  constructor(private readonly stick: Stick) {
    super();
  }

  private tell(ship: Ship, transaction: Transaction): void {
    const held = this.stick.held;
    const pressed = this.stick.pressed;
    ship.steer((held & RIGHT ? 1 : 0) - (held & LEFT ? 1 : 0), (held & THRUST) !== 0);
    if (pressed & FIRE && this.inFlight < MOST_MISSILES) ship.fire(transaction);
    if (pressed & HYPERSPACE) ship.enterHyperspace(transaction);
  }
}
