import { kind } from "../../core/nature";
import type { Solid, Thing } from "../../core/thing";
import type { Player } from "../../kit/player";
import type { Asteroid } from "./asteroid";
import type { Missile } from "./missile";
import type { Saucer } from "./saucer";
import type { Ship } from "./ship";

/** What a target wants to know of a solid that hits it. */
export interface Blow {
  /** What it breaks counts for the player. */
  readonly scores?: boolean;
  /** Whose it is. What scores and does not say is the first player's. */
  readonly player?: Player;
  /** Just now it breaks nothing. */
  readonly shielded?: boolean;
}

/** A solid that breaks rocks. */
export interface Striker extends Solid, Blow {
  readonly scores: boolean;
}

/** Whatever a ship, a missile or a saucer can run into. A new obstacle needs only to be one. */
export const SOLID = kind<Solid>("solid");
export const STRIKER = kind<Striker>("striker");

export const ASTEROID = kind<Asteroid>("asteroid");
export const SHIP = kind<Ship>("ship");
export const SAUCER = kind<Saucer>("saucer");
export const MISSILE = kind<Missile>("missile");
export const SHIP_MISSILE = kind<Missile>("ship's missile");
export const SAUCER_MISSILE = kind<Missile>("saucer's missile");
/** While there is one, a ship is awaited. */
export const SHIP_MAKER = kind<Thing>("ship maker");
