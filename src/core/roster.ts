import type { Role } from "./kind";
import type { Nature } from "./nature";
import type { Thing } from "./thing";

/** The members of one kind that are in a mix. */
export class Census {
  count = 0;
  readonly rosters = Array.of<Roster>();
}

/** The objects of one class that are in a mix, newest first. */
export class Roster {
  newest: Thing | undefined = undefined;
  count = 0;
  /** Whether its solids look around for touches, or only wait to be found. Undefined until the index decides. */
  seeks: boolean | undefined = undefined;
  private readonly censuses = Array.of<Census>();

  constructor(nature: Nature, register: Register) {
    for (let i = 0; i < nature.kinds.length; i++) {
      const census = (this.censuses[i] = register.census(nature.kinds[i]));
      census.rosters[census.rosters.length] = this;
    }
  }

  enrol(thing: Thing): void {
    const { newest } = this;
    thing.roster = this;
    thing.nextAlike = newest;
    thing.previousAlike = undefined;
    if (newest) newest.previousAlike = thing;
    this.newest = thing;
    this.tally(1);
  }

  strike(thing: Thing): void {
    const { nextAlike, previousAlike } = thing;
    if (nextAlike) nextAlike.previousAlike = previousAlike;
    if (previousAlike) previousAlike.nextAlike = nextAlike;
    else this.newest = nextAlike;
    thing.roster = thing.nextAlike = thing.previousAlike = undefined;
    this.tally(-1);
  }

  private tally(change: number): void {
    const { censuses } = this;
    this.count += change;
    for (let i = censuses.length - 1; i >= 0; i--) censuses[i].count += change;
  }
}

/** Finds a mix's roster for a class and its census for a kind, and makes each when first asked. */
export class Register {
  private readonly rosters = new Map<Nature, Roster>();
  private readonly censuses = new Map<Role<never>, Census>();

  roster(nature: Nature): Roster {
    let roster = this.rosters.get(nature);
    if (!roster) this.rosters.set(nature, (roster = new Roster(nature, this)));
    return roster;
  }

  census(kind: Role<never>): Census {
    let census = this.censuses.get(kind);
    if (!census) this.censuses.set(kind, (census = new Census()));
    return census;
  }
}
