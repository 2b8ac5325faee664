import type { Field } from "../core/field";
import type { Random } from "../core/random";
import type { Player, Stick } from "./player";
import type { Scorecard } from "./scorecard";
import type { Cues } from "./sound";

/** What the objects of one game share. It holds no rule and none of them. */
export interface World<Tuning = unknown> {
  readonly field: Field;
  /** The game's numbers for the tuning that the operator chose. */
  readonly tuning: Tuning;
  /** For the rules. */
  readonly random: Random;
  /** For looks, so that a change of look never changes a game. */
  readonly whim: Random;
  readonly cues: Cues;
  /** One, or two who play at once. */
  readonly players: readonly Player[];
  /** The first player's. */
  readonly stick: Stick;
  readonly scorecard: Scorecard;
}
