import { Nature } from "../core/nature";
import { Thing } from "../core/thing";
import { SCORE } from "./kinds";

/** Points that a victim left behind. They drift in the mix until the keeper absorbs them. */
export class Score extends Thing {
  static readonly nature: Nature = new Nature<Score>([SCORE]);
  readonly nature = Score.nature;

  constructor(readonly points: number) {
    super();
  }
}
