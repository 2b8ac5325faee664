import { Nature, counts } from "../../core/nature";
import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { ASTEROID } from "./kinds";
import { WaveMaker } from "./wave-maker";
import type { World } from "./tuning";

/** Finds no rocks, and swaps itself for a maker. While that waits nobody is checking, so only one wave can come. */
export class WaveChecker extends Thing {
  static override nature = new Nature<WaveChecker>(
    [],
    counts(ASTEROID, (checker, count, transaction) => count === 0 && checker.callForWave(transaction)),
  );

  constructor(private readonly world: World) {
    super();
  }

  private callForWave(transaction: Transaction): void {
    const { world } = this;
    transaction.swap(this, new WaveMaker(world, this, world.scorecard.wave === 0 ? 0 : world.tuning.waveGap));
  }
}
