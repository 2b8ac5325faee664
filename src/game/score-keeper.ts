import { Nature, meets } from "../core/nature";
import { Thing } from "../core/thing";
import { Cue } from "./cues";
import { SCORE } from "./kinds";
import type { World } from "./world";

export const TOP_SCORE = 9_999_990;

/** Keeps the tally, and adds a ship to the stock every `bonus` points (never, if that is 0). */
export class ScoreKeeper extends Thing {
  static readonly nature: Nature = new Nature<ScoreKeeper>(
    [],
    meets(SCORE, (keeper, score, transaction) => {
      keeper.absorb(score.points);
      transaction.remove(score);
    }),
  );
  readonly nature = ScoreKeeper.nature;
  private nextBonus: number;

  constructor(
    private readonly world: World,
    private readonly bonus: number,
  ) {
    super();
    this.nextBonus = bonus;
  }

  private absorb(points: number): void {
    const { scorecard, cues } = this.world;
    const score = scorecard.score + points;
    scorecard.score = score > TOP_SCORE ? TOP_SCORE : score;
    for (; this.bonus > 0 && scorecard.score >= this.nextBonus; this.nextBonus += this.bonus) {
      scorecard.ships++;
      cues.pending |= Cue.extraShip;
    }
  }
}
