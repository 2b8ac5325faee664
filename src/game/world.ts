import type { Field } from "../core/field";
import type { Random } from "../core/random";
import type { Cues } from "./cues";
import type { Stick } from "./stick";
import type { Tuning } from "./tuning";

/** What the objects of one game share. It holds no rule and none of them. */
export interface World {
  readonly field: Field;
  readonly tuning: Tuning;
  /** For the rules. */
  readonly random: Random;
  /** For looks, so that a change of look never changes a game. */
  readonly whim: Random;
  readonly stick: Stick;
  readonly cues: Cues;
  readonly scorecard: Scorecard;
}

export interface Scorecard {
  score: number;
  /** Counting the one in play. */
  ships: number;
  /** The last wave that came. */
  wave: number;
}
