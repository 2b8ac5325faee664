import { Nature, counts } from "../core/nature";
import { Thing } from "../core/thing";
import type { Transaction } from "../core/transaction";
import { SAUCER, SHIP_MAKER } from "./kinds";
import { Saucer } from "./saucer";
import type { World } from "./world";

/** Sends a saucer some time after the last was seen, from each side in turn, but not while a ship is awaited. */
export class SaucerMaker extends Thing {
  static readonly nature: Nature = new Nature<SaucerMaker>(
    [],
    counts(SAUCER, (maker, count) => count === 0 && maker.wait--),
    counts(SHIP_MAKER, (maker, count, transaction) => maker.wait <= 0 && count === 0 && maker.send(transaction)),
  );
  private wait: number;
  private sent = 0;
  readonly nature = SaucerMaker.nature;

  constructor(private readonly world: World) {
    super();
    this.wait = world.tuning.saucerGap(0);
  }

  private send(transaction: Transaction): void {
    const { world, sent } = this;
    const { field, tuning, random } = world;
    const small = tuning.saucerIsSmall(sent, world.scorecard.score, random);
    const y = random.between(field.height >> 3, field.height - (field.height >> 3));
    transaction.add(new Saucer(world, small, sent & 1 ? -1 : 1, y));
    this.wait = tuning.saucerGap(++this.sent);
  }
}
