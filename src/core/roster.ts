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
    readonly next: Census | undefined,
  ) {}
}

interface Tally {
  readonly census: Census;
  readonly next: Tally | undefined;
}

/** The objects of one class that are in a mix, newest first. */
export class Roster<Member extends Thing = Thing> {
  newest: Member | undefined = undefined;
  private tallies: Tally | undefined = undefined;
  next: Roster | undefined = undefined;
  /** For a class of solid, the index keeps here the classes that it can touch. */
  declare partners: Roster<Solid>[] | undefined;

  constructor(readonly nature: Nature) {}

  enrol(thing: Member): void {
    thing.nextAlike = this.newest;
    thing.roster = this;
    this.newest = thing;
    for (let tally = this.tallies; tally; tally = tally.next) tally.census.count++;
  }

  strike(thing: Member): void {
    let newer = this.newest;
    if (newer === thing) this.newest = thing.nextAlike;
    else {
      while (newer && newer.nextAlike !== thing) newer = newer.nextAlike;
      if (newer) newer.nextAlike = thing.nextAlike;
    }
    thing.roster = thing.nextAlike = undefined;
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

/**
 * A mix's roster for each class and its census for each kind. Only a kind that is asked for is counted. Two short lists
 * take 1.5 KB less than two maps.
 */
export class Register {
  private firstRoster: Roster | undefined = undefined;
  private firstCensus: Census | undefined = undefined;

  /** It moves to the front, so that the classes that come and go the most are found the soonest. */
  roster(nature: Nature): Roster {
    let roster = this.firstRoster;
    let before: Roster | undefined;
    while (roster && roster.nature !== nature) roster = (before = roster).next;
    if (!roster) {
      roster = new Roster(nature);
      for (let census = this.firstCensus; census; census = census.next) roster.offerTo(census);
    } else if (before) before.next = roster.next;
    else return roster;
    roster.next = this.firstRoster;
    return (this.firstRoster = roster);
  }

  /** In no promised order. */
  members(): Thing[] {
    const members = Array.of<Thing>();
    let count = 0;
    for (let roster = this.firstRoster; roster; roster = roster.next) {
      for (let thing = roster.newest; thing; thing = thing.nextAlike) members[count++] = thing;
    }
    return members;
  }

  census(kind: Role<never>): Census {
    let census = this.firstCensus;
    for (; census; census = census.next) if (census.kind === kind) return census;
    census = this.firstCensus = new Census(kind, this.firstCensus);
    for (let roster = this.firstRoster; roster; roster = roster.next) roster.offerTo(census);
    return census;
  }
}
