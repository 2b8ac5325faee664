import { Chain, type Link } from "./chain";
import type { Field } from "./field";
import { Grid } from "./grid";
import type { Interactions } from "./interactions";
import type { Nature, Subscription } from "./nature";
import type { Census, Roster } from "./roster";
import type { Solid } from "./solid";
import type { Thing } from "./thing";
import { Touches } from "./touches";
import type { Transaction } from "./transaction";

type Hook = Link<Hook>;

interface Watch extends Link<Watch> {
  readonly census: Census;
  readonly counts: boolean;
  readonly react: Subscription["react"];
}

/** Pairs that nobody subscribed to cost nothing, and solids that are far apart cost almost nothing. */
export class IndexedInteractions implements Interactions {
  private readonly touches = new Touches();
  private readonly grid: Grid;
  private readonly watches = new Chain<Watch>();
  private readonly befores = new Chain<Hook>();
  private readonly afters = new Chain<Hook>();
  private readonly seeking = Array.of<Roster>();
  /** Classes of solid that care nothing for each other or for themselves, so that none of them has to look. */
  private readonly waiting = Array.of<Nature>();

  constructor(field: Field) {
    this.grid = new Grid(field, this.touches);
  }

  arrived(thing: Thing, roster: Roster): void {
    const { nature } = thing;
    roster.seeks ??= thing.solid !== undefined && this.mustSeek(nature, roster);
    if (thing.beforeInteractions) this.befores.append({ thing, next: undefined });
    if (thing.afterInteractions) this.afters.append({ thing, next: undefined });
    if (!nature.watches) return;
    for (let i = 0; i < nature.subscriptions.length; i++) {
      const { how, kind, react } = nature.subscriptions[i];
      if (how === "touches") continue;
      const census = thing.mix.register.census(kind);
      this.watches.append({ next: undefined, thing, census, counts: how === "counts", react });
    }
  }

  left(thing: Thing): void {
    const { solid } = thing;
    if (solid) this.grid.remove(solid);
    if (thing.beforeInteractions) this.befores.forget(thing);
    if (thing.afterInteractions) this.afters.forget(thing);
    if (thing.nature.watches) this.watches.forget(thing);
  }

  moved(solid: Solid): void {
    this.grid.file(solid);
  }

  before(): void {
    for (let hook = this.befores.first; hook; hook = hook.next) hook.thing.beforeInteractions?.();
  }

  meet(transaction: Transaction): void {
    const { touches, grid, seeking } = this;
    for (let i = seeking.length - 1; i >= 0; i--) {
      for (let seeker = seeking[i].newest?.solid; seeker; seeker = seeker.nextAlike) grid.seek(seeker);
    }
    const touched = touches.first !== undefined;
    for (let watch = this.watches.first; watch; watch = watch.next) {
      if (touched) touches.tellUpTo(watch.thing.birth, transaction);
      if (watch.counts) watch.react(watch.thing, watch.census.count, transaction);
      else if (watch.census.count > 0) introduce(watch, transaction);
    }
    if (touched) touches.tellUpTo(0x7fffffff, transaction);
  }

  after(transaction: Transaction, now: number): void {
    for (let hook = this.afters.first; hook; hook = hook.next) {
      const { thing } = hook;
      if (thing.bornAt !== now) thing.afterInteractions?.(transaction);
    }
  }

  /** Of any two classes that care about touching, at least one seeks. */
  private mustSeek(nature: Nature, roster: Roster): boolean {
    const { waiting, seeking } = this;
    let seeks = nature.reactionTo(nature) !== undefined;
    for (let i = 0; i < waiting.length; i++) {
      seeks ||= (nature.reactionTo(waiting[i]) ?? waiting[i].reactionTo(nature)) !== undefined;
    }
    if (seeks) seeking[seeking.length] = roster;
    else waiting[waiting.length] = nature;
    return seeks;
  }
}

function introduce(watch: Watch, transaction: Transaction): void {
  const { thing } = watch;
  const { rosters } = watch.census;
  for (let i = rosters.length - 1; i >= 0; i--) {
    for (let other = rosters[i].newest; other; other = other.nextAlike) {
      if (other !== thing) watch.react(thing, other, transaction);
    }
  }
}
