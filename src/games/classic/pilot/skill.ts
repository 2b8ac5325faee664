import { seconds } from "../../../kit/units";

/** How well the pilot flies. Times are in ticks. */
export interface Skill {
  /** Between two shots. */
  readonly reload: number;
  /** Each shot, except at what is about to hit it, is aimed up to so many units wide, along either axis. */
  readonly spread: number;
  /** It leaves the other player's ship alone for so long after that arrives. */
  readonly truce: number;
  /** It is quick enough for one jump in so many. */
  readonly jumpOdds: number;
}

export const BEST: Skill = Object.freeze({ reload: 10, spread: 0, truce: 0, jumpOdds: 1 });

/** Against a person. At its best it would shoot most people down three times in half a minute. */
export const SPORTING: Skill = Object.freeze({ reload: 32, spread: 36, truce: seconds(12), jumpOdds: 2 });
