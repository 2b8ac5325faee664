import { Timbre, fade, glide, tone } from "../../kit/art";
import type { Transaction } from "../../core/transaction";
import { Missile } from "./missile";
import type { Ship } from "./ship";
import { sound } from "../../kit/assets";
import type { World } from "./tuning";

/** How a ship fires. A power-up gives the ship another, which lasts until that ship is lost. */
export interface Gun {
  /** A press does nothing while so many of the ship's missiles are in flight. */
  readonly mostMissiles: number;
  fire(ship: Ship, world: World, transaction: Transaction): void;
}

export const SHIP_FIRE = sound({
  name: "shipFire",
  ms: 280,
  priority: 70,
  make: (length) => fade(tone(length, glide(820, 110), Timbre.hollow), 1),
});

/** One missile a press, straight ahead. */
export const PLAIN_GUN = Object.freeze<Gun>({
  mostMissiles: 4,
  fire(ship, world, transaction) {
    transaction.add(new Missile(world, ship, ship.heading));
    world.cues.play(SHIP_FIRE);
  },
});
