import type { Angle } from "../../core/angle";
import { Nature, meets } from "../../core/nature";
import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { SHIP } from "./kinds";
import { mayFire, type Ship } from "./ship";
import { FIRE, HYPERSPACE, LEFT, RIGHT, THRUST } from "../../../hal/ports";
import type { Stick } from "../../kit/player";
import type { World } from "./tuning";

/** Tells a player's ship to turn, thrust, fire and enter hyperspace. A press while there is no ship is forgotten. */
export class Controls extends Thing {
  static override nature = new Nature<Controls>(
    [],
    meets(SHIP, (controls, ship, transaction) => ship.player === controls.player && controls.tell(ship, transaction)),
  );
  private readonly stick: Stick;
  private readonly turn: Angle;

  constructor(
    world: World,
    private readonly player = world.players[0],
  ) {
    super();
    this.stick = player.stick;
    this.turn = world.tuning.turn;
  }

  private tell(ship: Ship, transaction: Transaction): void {
    const stick = this.stick;
    const held = stick.held;
    const pressed = stick.pressed;
    ship.steer(stick.spin + (held & RIGHT ? this.turn : 0) - (held & LEFT ? this.turn : 0), (held & THRUST) !== 0);
    if (pressed & FIRE && mayFire(ship)) ship.fire(transaction);
    if (pressed & HYPERSPACE) ship.enterHyperspace(transaction);
  }
}
