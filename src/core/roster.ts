import type { Role } from "./kind";
import type { Nature } from "./nature";
import type { Solid } from "./solid";
import type { Thing } from "./thing";

/** The members of one kind that are in a mix. */
export class Census {
  count = 0;
  readonly rosters = Array.of<Roster>();

  constructor(
    readonly kind: Role<never>,
    readonly older: Census | undefined,
  ) {}
}

interface Partner {
  readonly roster: Roster<Solid>;
  readonly next: Partner | undefined;
}

interface Tally {
  readonly census: Census;
  readonly next: Tally | undefined;
}

/** The objects of one class that are in a mix, newest first. */
export class Roster<Member extends Thing = Thing> {
  newest: Member | undefined = undefined;
  private tallies: Tally | undefined = undefined;
  // The index keeps these for a class of solid: the classes that it can touch, and whether they have been looked for.
  partners: Partner | undefined = undefined;
  introduced = false;

  constructor(
    readonly nature: Nature,
    readonly older: Roster | undefined,
  ) {}

  enrol(thing: Member): void {
    const next = (thing.nextAlike = this.newest);
    if (next) next.previousAlike = thing;
    thing.roster = this;
    this.newest = thing;
    for (let tally = this.tallies; tally; tally = tally.next) tally.census.count++;
  }

  strike(thing: Member): void {
    const next = thing.nextAlike;
    const previous = thing.previousAlike;
    if (next) next.previousAlike = previous;
    if (previous) previous.nextAlike = next;
    else this.newest = next;
    thing.roster = thing.nextAlike = thing.previousAlike = undefined;
    for (let tally = this.tallies; tally; tally = tally.next) tally.census.count--;
  }

  /** Counts its members towards a census from now on, if they are of that kind. */
  offerTo(census: Census): void {
    if (!this.nature.is(census.kind)) return;
    census.rosters[census.rosters.length] = this;
    this.tallies = { census, next: this.tallies };
    for (let thing = this.newest; thing; thing = thing.nextAlike) census.count++;
  }
}

/** A mix's roster for each class and its census for each kind. Only a kind that is asked for is counted. */
export class Register {
  private readonly rosters = new Map<Nature, Roster>();
  private readonly censuses = new Map<Role<never>, Census>();
  private newestRoster: Roster | undefined = undefined;
  private newestCensus: Census | undefined = undefined;

  roster(nature: Nature): Roster {
    let roster = this.rosters.get(nature);
    if (roster) return roster;
    this.rosters.set(nature, (roster = this.newestRoster = new Roster(nature, this.newestRoster)));
    for (let census = this.newestCensus; census; census = census.older) roster.offerTo(census);
    return roster;
  }

  /** In no promised order. */
  members(): Thing[] {
    const members = Array.of<Thing>();
    let count = 0;
    for (let roster = this.newestRoster; roster; roster = roster.older) {
      for (let thing = roster.newest; thing; thing = thing.nextAlike) members[count++] = thing;
    }
    return members;
  }

  census(kind: Role<never>): Census {
    let census = this.censuses.get(kind);
    if (census) return census;
    this.censuses.set(kind, (census = this.newestCensus = new Census(kind, this.newestCensus)));
    for (let roster = this.newestRoster; roster; roster = roster.older) roster.offerTo(census);
    return census;
  }
}
