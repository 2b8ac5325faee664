import type { Field } from "../core/field";
import type { Random } from "../core/random";
import type { Cues } from "./cues";
import type { Stick } from "./stick";
import type { Tuning } from "../games/classic/tuning";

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
  /** Points for each extra ship, or 0 for none. */
  readonly bonus: number;
}

/** What the ScoreKeeper alone writes. To change it, add a `Score` to the mix. */
export interface Tally {
  score: number;
  /** Counting the one in play. */
  ships: number;
  /** The ships that are not in play. */
  spare: number;
  /** No ship is in play, and a spare one is on its way. */
  shipComing: boolean;
}

export interface Scorecard extends Readonly<Tally> {
  /** The last wave that came. */
  wave: number;
}
