import { Chain, type Link } from "./chain";
import type { Field } from "./field";
import type { Interactions } from "./interactions";
import type { Subscription } from "./nature";
import type { Census, Roster } from "./roster";
import type { Solid } from "./solid";
import { Solids } from "./solids";
import type { Thing } from "./thing";
import { Touches } from "./touches";
import type { Transaction } from "./transaction";

type Hook = Link<Hook>;

interface Watch extends Link<Watch> {
  readonly census: Census;
  readonly counts: boolean;
  /** The count that it last heard. */
  told: number;
  readonly react: Subscription["react"];
}

/** Pairs that nobody subscribed to cost nothing, and solids that are far apart cost almost nothing. */
export class IndexedInteractions implements Interactions {
  private readonly touches = new Touches();
  private readonly solids: Solids;
  /** Something has come or gone since the last meeting, so counts may have changed. */
  private stirred = false;
  private readonly watches = new Chain<Watch>();
  /** The same without the counts. */
  private readonly meetings = new Chain<Watch>();
  private readonly befores = new Chain<Hook>();
  private readonly afters = new Chain<Hook>();

  constructor(field: Field) {
    this.solids = new Solids(field, this.touches);
  }

  arrived(thing: Thing, roster: Roster): void {
    const nature = thing.nature;
    this.stirred = true;
    const solid = thing.solid;
    if (solid) this.solids.add(solid, roster as Roster<Solid>);
    if (thing.beforeInteractions) this.befores.append({ thing, next: undefined });
    if (thing.afterInteractions) this.afters.append({ thing, next: undefined });
    if (!nature.watches) return;
    for (let i = 0; i < nature.subscriptions.length; i++) {
      const { how, kind, react } = nature.subscriptions[i];
      if (how === "touches") continue;
      const census = thing.mix.register.census(kind);
      const counts = how === "counts";
      this.watches.append({ next: undefined, census, counts, told: -1, thing, react });
      if (!counts) this.meetings.append({ next: undefined, census, counts, told: -1, thing, react });
    }
  }

  left(thing: Thing): void {
    this.stirred = true;
    const solid = thing.solid;
    if (solid) this.solids.remove(solid);
    if (thing.beforeInteractions) this.befores.forget(thing);
    if (thing.afterInteractions) this.afters.forget(thing);
    if (!thing.nature.watches) return;
    this.watches.forget(thing);
    this.meetings.forget(thing);
  }

  drift(now: number): void {
    this.solids.drift(now);
  }

  before(): void {
    for (let hook = this.befores.first; hook; hook = hook.next) hook.thing.beforeInteractions?.();
  }

  meet(transaction: Transaction): void {
    const touched = this.touches.first;
    for (let watch = (this.stirred ? this.watches : this.meetings).first; watch; watch = watch.next) {
      const count = watch.census.count;
      if (count === (watch.counts ? watch.told : 0)) continue;
      if (touched) this.touches.tellUpTo(watch.thing.birth, transaction);
      if (watch.thing.nature.steady) watch.thing.catchUp();
      if (watch.counts) watch.react(watch.thing, (watch.told = count), transaction);
      else introduce(watch, count, transaction);
    }
    if (touched) this.touches.tellUpTo(0x7fffffff, transaction);
    this.stirred = false;
  }

  after(transaction: Transaction, now: number): void {
    for (let hook = this.afters.first; hook; hook = hook.next) {
      if (hook.thing.bornAt !== now) hook.thing.afterInteractions?.(transaction);
    }
  }
}

function introduce(watch: Watch, count: number, transaction: Transaction): void {
  for (let i = 0; count > 0; i++) {
    for (let other = watch.census.rosters[i].newest; other; other = other.nextAlike, count--) {
      if (other.nature.steady) other.catchUp();
      if (other !== watch.thing) watch.react(watch.thing, other, transaction);
    }
  }
}
