import type { Fixed } from "../../core/fixed";
import { Nature, counts } from "../../core/nature";
import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { SAUCER, SHIP_MAKER } from "./kinds";
import { Saucer } from "./saucer";
import { SaucerScout } from "./saucer-scout";
import { seconds } from "../../kit/units";
import type { World } from "./tuning";

/** It sleeps this long at a time while a saucer is out. No gap between saucers is shorter. */
const NAP = seconds(1);
/** One place is tried a tick. The last is taken even if it is blocked, so that the saucer is on time. */
const MOST_TRIES = 6;

/** Sends a saucer some time after the last was seen, from each side in turn, but not while a ship is awaited. */
export class SaucerMaker extends Thing {
  static override nature = new Nature<SaucerMaker>(
    [],
    counts(SAUCER, (maker, count) => (maker.clearSince = count === 0 ? maker.age : undefined)),
    counts(SHIP_MAKER, (maker, count) => (maker.shipAwaited = count > 0)),
  );
  private clearSince: number | undefined = undefined;
  private shipAwaited = false;
  private sent = 0;
  private tries = 0;

  constructor(private readonly world: World) {
    super();
  }

  override update(transaction: Transaction): number {
    if (this.clearSince === undefined) return NAP;
    const wait = this.clearSince + this.world.tuning.saucerGap(this.sent) - this.age;
    if (wait <= 0 && !this.shipAwaited) this.scout(transaction);
    return wait > 0 ? wait : 1;
  }

  private scout(transaction: Transaction): void {
    const { field, random } = this.world;
    const y = random.between(field.height >> 3, field.height - (field.height >> 3));
    transaction.add(new SaucerScout(field, this, y));
  }

  /** Hears what the scout found. */
  consider(y: Fixed, clear: boolean, transaction: Transaction): void {
    if (this.shipAwaited || (!clear && ++this.tries < MOST_TRIES)) return;
    const { world, sent } = this;
    let best = 0;
    for (const { scorecard } of world.players) if (scorecard.score > best) best = scorecard.score;
    const small = world.tuning.saucerIsSmall(sent, best, world.random);
    transaction.add(new Saucer(world, small, sent & 1 ? -1 : 1, y));
    this.clearSince = undefined;
    this.tries = 0;
    this.sent++;
  }
}
