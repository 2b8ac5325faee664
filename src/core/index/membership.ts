import type { Census, Roster } from "../census";
import type { Role } from "../kind";
import type { Nature } from "../nature";
import type { Thing } from "../thing";

class KindCount implements Census {
  count = 0;
  readonly rosters = Array.of<Roster>();

  constructor(
    readonly kind: Role<never>,
    readonly next: KindCount | undefined,
  ) {}
}

interface CountLink {
  readonly census: KindCount;
  readonly next: CountLink | undefined;
}

/** The objects of one class, linked both ways, and the counts of kinds that they add to. */
export class ClassList implements Roster {
  newest: Thing | undefined = undefined;
  private counts: CountLink | undefined = undefined;

  constructor(
    readonly nature: Nature,
    readonly next: ClassList | undefined,
  ) {}

  add(thing: Thing): void {
    const older = (thing.nextAlike = this.newest);
    if (older) older.previousAlike = thing;
    thing.roster = this;
    this.newest = thing;
    for (let link = this.counts; link; link = link.next) link.census.count++;
  }

  remove(thing: Thing): void {
    const older = thing.nextAlike;
    const newer = thing.previousAlike;
    if (newer) {
      newer.nextAlike = older;
      thing.previousAlike = undefined;
    } else this.newest = older;
    if (older) older.previousAlike = newer;
    thing.roster = thing.nextAlike = undefined;
    for (let link = this.counts; link; link = link.next) link.census.count--;
  }

  /** Counts its members towards a census from now on, if they are of that kind. */
  offerTo(census: KindCount): void {
    if (!this.nature.is(census.kind)) return;
    census.rosters[census.rosters.length] = this;
    this.counts = { census, next: this.counts };
    for (let thing = this.newest; thing; thing = thing.nextAlike) census.count++;
  }
}

/** Who is in a mix, by class and by kind. Only a kind that is asked for is counted. */
export class Membership {
  /** By the `key` of a nature. */
  readonly classes: Record<symbol, ClassList | undefined> = {};
  /** By the `key` of a kind. */
  readonly censuses: Record<symbol, Census | undefined> = {};
  private firstClass: ClassList | undefined = undefined;
  private firstCensus: KindCount | undefined = undefined;

  addClass(nature: Nature): ClassList {
    const list = (this.classes[nature.key] = this.firstClass = new ClassList(nature, this.firstClass));
    for (let census = this.firstCensus; census; census = census.next) list.offerTo(census);
    return list;
  }

  members(): Thing[] {
    const members = Array.of<Thing>();
    let count = 0;
    for (let list = this.firstClass; list; list = list.next) {
      for (let thing = list.newest; thing; thing = thing.nextAlike) members[count++] = thing;
    }
    return members;
  }

  addCensus(kind: Role<never>): Census {
    const census = (this.censuses[kind.key] = this.firstCensus = new KindCount(kind, this.firstCensus));
    for (let list = this.firstClass; list; list = list.next) list.offerTo(census);
    return census;
  }
}
