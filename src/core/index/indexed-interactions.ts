import type { Field } from "../field";
import type { KindCount } from "../membership";
import type { Interactions } from "../mix";
import type { Subscription } from "../nature";
import type { Solid, Thing } from "../thing";
import type { Transaction } from "../transaction";
import { type ListItem, LinkedList } from "./linked-list";
import { Forecast, type Tracked } from "./forecast";
import { TouchQueue } from "./touches";

type Hook = ListItem<Hook>;

interface Watch extends ListItem<Watch> {
  readonly kindCount: KindCount;
  /** It is not called at this count: the last that a `counts` handler was given, or 0 for a `meets`. */
  skipAt: number;
  readonly counts: boolean;
  readonly react: Subscription["react"];
}

/** Pairs that nobody subscribed to cost nothing, and solids that are far apart cost almost nothing. */
export class IndexedInteractions implements Interactions {
  private readonly touches = new TouchQueue();
  private readonly solids: Forecast;
  /** Something has come or gone since the last interactions. */
  private countsChanged = false;
  private readonly watches = new LinkedList<Watch>();
  /** The watches that are `meets`, which are all that run while no count has changed. */
  private readonly meetings = new LinkedList<Watch>();
  private readonly befores = new LinkedList<Hook>();
  private readonly afters = new LinkedList<Hook>();

  constructor(field: Field) {
    this.solids = new Forecast(field, this.touches);
  }

  arrived(thing: Thing): void {
    this.countsChanged = true;
    if (thing.solid) this.solids.add(thing as Tracked);
    if (thing.beforeInteractions) this.befores.append({ thing, next: undefined });
    if (thing.afterInteractions) this.afters.append({ thing, next: undefined });
    if (thing.nature.watches) this.watch(thing, thing.nature.watches);
  }

  private watch(thing: Thing, subscriptions: readonly Subscription[]): void {
    for (let i = 0, subscription; (subscription = subscriptions[i]); i++) {
      const kindCount = thing.mix.kindCount(subscription.kind);
      const counts = subscription.how === "counts";
      const react = subscription.react;
      this.watches.append({ next: undefined, kindCount, skipAt: counts ? -1 : 0, thing, counts, react });
      if (!counts) this.meetings.append({ next: undefined, kindCount, skipAt: 0, thing, counts, react });
    }
  }

  left(thing: Thing): void {
    this.countsChanged = true;
    if (thing.solid) this.solids.remove(thing as Tracked);
    if (thing.beforeInteractions) this.befores.forget(thing);
    if (thing.afterInteractions) this.afters.forget(thing);
    if (!thing.nature.watches) return;
    this.watches.forget(thing);
    this.meetings.forget(thing);
  }

  unsettled(solid: Solid): void {
    this.solids.remove(solid as Tracked);
    this.solids.add(solid as Tracked);
  }

  drift(now: number): void {
    this.solids.drift(now);
  }

  before(): void {
    this.solids.findTouches();
    for (let hook = this.befores.first; hook; hook = hook.next) hook.thing.beforeInteractions?.();
  }

  meet(transaction: Transaction): void {
    const touched = this.touches.first;
    let count: number, thing: Thing, other: Thing | undefined, i: number;
    for (let watch = (this.countsChanged ? this.watches : this.meetings).first; watch; watch = watch.next) {
      if ((count = watch.kindCount.count) === watch.skipAt) continue;
      thing = watch.thing;
      if (touched) this.touches.deliverUpTo(thing.birth, transaction);
      if (thing.nature.steady) thing.catchUp();
      if (watch.counts) {
        watch.react(thing, (watch.skipAt = count), transaction);
        continue;
      }
      for (i = 0; count; i++) {
        for (other = watch.kindCount.classLists[i].newest; other; other = other.nextOfClass, count--) {
          if (other.nature.steady) other.catchUp();
          if (other !== thing) watch.react(thing, other, transaction);
        }
      }
    }
    if (touched) this.touches.deliverUpTo(0x7fffffff, transaction);
    this.countsChanged = false;
  }

  after(transaction: Transaction, now: number): void {
    for (let hook = this.afters.first; hook; hook = hook.next) {
      if (hook.thing.bornAt !== now) hook.thing.afterInteractions?.(transaction);
    }
  }
}
