import { kind, meets, Nature } from "../core/nature";
import { Thing } from "../core/thing";
import type { Transaction } from "../core/transaction";
import { shape, tone } from "./art";
import type { Player, World } from "./player";
import { sound } from "./assets";

export const SCORE = kind<Score>("score");

/** Ten beeps with rounded edges. */
const EXTRA_LIFE = sound({
  name: "extraShip",
  ms: 1400,
  priority: 90,
  peak: 10,
  make: (length) =>
    shape(tone(length, 3000), (progress) => Math.max(0, Math.min(1, 8 * Math.sin(2 * Math.PI * 10 * progress)))),
});

/** Points that a victim left behind, or a life won (1) or lost (-1). It drifts in the mix until the keeper absorbs it. */
export class Score extends Thing {
  static override nature = new Nature<Score>([SCORE]);

  constructor(
    readonly points: number,
    readonly ships = 0,
    /** Who is paid: the first player, unless told. */
    readonly player?: Player,
  ) {
    super();
  }

  /** Returns whether a life was gained. */
  pay(world: World): boolean {
    return (this.player ?? world).scorecard.add(this.points, this.ships);
  }
}

/** Writes each Score on its player's scorecard. */
export class ScoreKeeper extends Thing {
  static override nature = new Nature<ScoreKeeper>(
    [],
    meets(SCORE, (keeper, score, transaction) => keeper.absorb(score, transaction)),
  );

  constructor(private readonly world: World) {
    super();
  }

  private absorb(score: Score, transaction: Transaction): void {
    // A game may add a keeper though it was given one. Only the oldest pays, or each Score would count twice.
    if (this.nextOfClass) return;
    transaction.remove(score);
    if (score.pay(this.world)) this.world.cues.play(EXTRA_LIFE);
  }
}
