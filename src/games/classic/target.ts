import type { Fixed } from "../../core/fixed";
import type { Transaction } from "../../core/transaction";
import { Solid } from "../../core/thing";
import type { Blow } from "./kinds";
import type { Prize } from "../../kit/prize";
import { Score } from "../../kit/score";
import { Splat } from "../../kit/splat";
import type { World } from "./tuning";

/** A solid that is worth points. It pays once, however many things hit it in a tick. */
export abstract class Target extends Solid {
  // The first hit sets these. A target that is added again has a new birth, and starts unhit.
  declare private hitInBirth: number | undefined;
  /** The first striker to hit it that scores. */
  declare private scoringBlow: Blow | undefined;

  constructor(x: Fixed, y: Fixed, vx: Fixed, vy: Fixed, radius: Fixed, look: number) {
    super(x, y, vx, vy, radius, look);
  }

  hitBy(striker: Solid & Blow, transaction: Transaction): void {
    if (striker.shielded) return;
    if (this.hitInBirth !== this.birth) this.scoringBlow = undefined;
    this.hitInBirth = this.birth;
    if (striker.scores) this.scoringBlow ??= striker;
    transaction.remove(this);
  }

  /** For `finalize`. A target that left without being hit leaves nothing. */
  protected payOut(world: World, prize: Prize, transaction: Transaction): void {
    if (this.hitInBirth !== this.birth) return;
    if (this.scoringBlow) transaction.add(new Score(prize.points, 0, this.scoringBlow.player));
    transaction.add(new Splat(this, prize.splat));
    world.cues.play(prize.sound);
  }
}
