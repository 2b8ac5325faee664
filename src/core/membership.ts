import type { Nature, Role } from "./nature";
import type { Thing } from "./thing";

/** The members of one kind that are in a mix. It stays up to date. */
export class KindCount {
  count = 0;
  /** One for each of the kind's classes that has been in the mix, in the order in which they first came. */
  readonly classLists: ClassList[] = [];

  constructor(
    readonly kind: Role<never>,
    readonly next: KindCount | undefined,
  ) {}
}

interface CountLink {
  readonly kindCount: KindCount;
  readonly next: CountLink | undefined;
}

/** The objects of one class that are in a mix. `nextOfClass` leads from the newest through the rest. */
export class ClassList {
  newest: Thing | undefined = undefined;
  private counts: CountLink | undefined = undefined;
  oldest: Thing | undefined = undefined;
  /** The index's note of the rows of the field that its solids may be in, so that a forecast can pass over a whole wall. */
  rows = 0;

  constructor(
    readonly nature: Nature,
    readonly next: ClassList | undefined,
  ) {}

  add(thing: Thing): void {
    const older = (thing.nextOfClass = this.newest);
    if (older) older.previousOfClass = thing;
    else this.oldest = thing;
    this.newest = thing;
    for (let link = this.counts; link; link = link.next) link.kindCount.count++;
  }

  remove(thing: Thing): void {
    const older = thing.nextOfClass;
    const newer = thing.previousOfClass;
    if (newer) {
      newer.nextOfClass = older;
      thing.previousOfClass = undefined;
    } else this.newest = older;
    if (older) {
      older.previousOfClass = newer;
      thing.nextOfClass = undefined;
    } else this.oldest = newer;
    for (let link = this.counts; link; link = link.next) link.kindCount.count--;
  }

  /** Counts its members towards a kind from now on, if they are of that kind. */
  offerTo(kindCount: KindCount): void {
    if (!this.nature.is(kindCount.kind)) return;
    kindCount.classLists[kindCount.classLists.length] = this;
    this.counts = { kindCount, next: this.counts };
    for (let thing = this.newest; thing; thing = thing.nextOfClass) kindCount.count++;
  }
}

/** Who is in a mix, by class and by kind. Only a kind that is asked for is counted. */
export class Membership {
  /** By the `key` of a nature. */
  readonly classLists: Record<symbol, ClassList> = {};
  /** By the `key` of a kind. */
  readonly kindCounts: Record<symbol, KindCount | undefined> = {};
  private firstClass: ClassList | undefined = undefined;
  private firstKind: KindCount | undefined = undefined;

  addClass(nature: Nature): ClassList {
    const list = new ClassList(nature, this.firstClass);
    this.classLists[nature.key] = this.firstClass = list;
    for (let kindCount = this.firstKind; kindCount; kindCount = kindCount.next) list.offerTo(kindCount);
    return list;
  }

  addKind(kind: Role<never>): KindCount {
    const kindCount = new KindCount(kind, this.firstKind);
    this.kindCounts[kind.key] = this.firstKind = kindCount;
    for (let list = this.firstClass; list; list = list.next) list.offerTo(kindCount);
    return kindCount;
  }

  oldest(): Thing | undefined {
    let oldest: Thing | undefined;
    for (let list = this.firstClass; list; list = list.next) {
      const thing = list.oldest;
      if (thing && (!oldest || thing.birth < oldest.birth)) oldest = thing;
    }
    return oldest;
  }

  members(): Thing[] {
    const members: Thing[] = [];
    let count = 0;
    for (let list = this.firstClass; list; list = list.next) {
      for (let thing = list.newest; thing; thing = thing.nextOfClass) members[count++] = thing;
    }
    return members;
  }
}
