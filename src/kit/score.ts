import { Nature } from "../core/nature";
import { Thing } from "../core/thing";
import { SCORE } from "../games/classic/kinds";

/** Points that a victim left behind, or a ship won (1) or lost (-1). It drifts in the mix until the keeper absorbs it. */
export class Score extends Thing {
  static override readonly nature: Nature = new Nature<Score>([SCORE]);

  constructor(
    readonly points: number,
    readonly ships = 0,
  ) {
    super();
  }
}
