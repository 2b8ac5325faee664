import { shape, tone } from "./art";
import { Nature, counts, meets } from "../core/nature";
import { Thing } from "../core/thing";
import type { Transaction } from "../core/transaction";
import { SCORE, SHIP } from "../games/classic/kinds";
import type { Score } from "./score";
import { sound } from "./sound";
import type { Tally, World } from "./world";

export const TOP_SCORE = 9_999_990;

/** Ten beeps with rounded edges. */
const EXTRA_SHIP = sound({
  name: "extraShip",
  ms: 1400,
  priority: 90,
  peak: 10,
  make: (length) =>
    shape(tone(length, 3000), (progress) => Math.max(0, Math.min(1, 8 * Math.sin(2 * Math.PI * 10 * progress)))),
});

/** Keeps the score and the stock of ships, which gains one at each bonus. */
export class ScoreKeeper extends Thing {
  static override readonly nature: Nature = new Nature<ScoreKeeper>(
    [],
    meets(SCORE, (keeper, score, transaction) => keeper.absorb(score, transaction)),
    counts(SHIP, (keeper, count) => count > 0 && keeper.restock(0, true)),
  );
  private readonly tally: Tally;
  private nextBonus: number;
  /** From when a ship comes until it is lost, jumps and all. */
  private inPlay = false;

  constructor(private readonly world: World) {
    super();
    this.tally = world.scorecard;
    this.nextBonus = world.bonus || TOP_SCORE + 1;
  }

  private absorb(score: Score, transaction: Transaction): void {
    transaction.remove(score);
    let total = this.tally.score + score.points;
    this.tally.score = total = total > TOP_SCORE ? TOP_SCORE : total < 0 ? 0 : total;
    let ships = score.ships;
    for (; total >= this.nextBonus; this.nextBonus += this.world.bonus) ships++;
    if (ships > score.ships || score.ships > 0) this.world.cues.play(EXTRA_SHIP);
    if (ships | score.ships) this.restock(ships, this.inPlay && score.ships >= 0);
  }

  private restock(gained: number, inPlay: boolean): void {
    const tally = this.tally;
    const ships = (tally.ships += gained);
    this.inPlay = inPlay;
    tally.spare = inPlay ? ships - 1 : ships;
    tally.shipComing = !inPlay && ships > 0;
  }
}
