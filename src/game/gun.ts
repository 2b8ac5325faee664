import type { Transaction } from "../core/transaction";
import { Cue } from "./cues";
import { Missile } from "./missile";
import type { Ship } from "./ship";
import type { World } from "./world";

/** How a ship fires. A power-up gives the ship another, which lasts until that ship is lost. */
export interface Gun {
  /** A press does nothing while so many of the ship's missiles are in flight. */
  readonly mostMissiles: number;
  fire(ship: Ship, world: World, transaction: Transaction): void;
}

/** One missile a press, straight ahead. */
export const PLAIN_GUN = Object.freeze<Gun>({
  mostMissiles: 4,
  fire(ship, world, transaction) {
    transaction.add(new Missile(world, ship, ship.heading));
    world.cues.pending |= Cue.shipFire;
  },
});
