import { Nature, counts } from "../core/nature";
import { Thing } from "../core/thing";
import type { Transaction } from "../core/transaction";
import { SAUCER, SHIP_MAKER } from "./kinds";
import { Saucer } from "./saucer";
import { seconds } from "./units";
import type { World } from "./world";

/** While a saucer is out. It is shorter than any gap. */
const NAP = seconds(1);

/** Sends a saucer some time after the last was seen, from each side in turn, but not while a ship is awaited. */
export class SaucerMaker extends Thing {
  static readonly nature: Nature = new Nature<SaucerMaker>(
    [],
    counts(SAUCER, (maker, count) => (maker.clearSince = count === 0 ? maker.age : undefined)),
    counts(SHIP_MAKER, (maker, count) => (maker.shipAwaited = count > 0)),
  );
  private clearSince: number | undefined = undefined;
  private shipAwaited = false;
  private sent = 0;
  readonly nature = SaucerMaker.nature;

  constructor(private readonly world: World) {
    super();
  }

  override update(transaction: Transaction): number {
    if (this.clearSince === undefined) return NAP;
    const wait = this.clearSince + this.world.tuning.saucerGap(this.sent) - this.age;
    if (wait <= 0 && !this.shipAwaited) this.send(transaction);
    return wait > 0 ? wait : 1;
  }

  private send(transaction: Transaction): void {
    const { world, sent } = this;
    const { field, tuning, random } = world;
    const small = tuning.saucerIsSmall(sent, world.scorecard.score, random);
    const y = random.between(field.height >> 3, field.height - (field.height >> 3));
    transaction.add(new Saucer(world, small, sent & 1 ? -1 : 1, y));
    this.sent++;
  }
}
