import type { Roster } from "../census";
import type { Nature, Subscription } from "../nature";

/** Another class, where it or this one reacts to a touch from the other. */
export interface Partner {
  readonly roster: Roster;
  readonly next: Partner | undefined;
  /** This class's reaction to it, and its reaction to this class. */
  readonly ours: Subscription | undefined;
  readonly theirs: Subscription | undefined;
}

interface SolidClass {
  readonly nature: Nature;
  readonly roster: Roster;
  readonly next: SolidClass | undefined;
}

/** Which classes of solid can touch which, worked out once from their subscriptions. */
export class TouchTable {
  /** By the `key` of a nature. False for a class that has none, and undefined for one that is not yet known. */
  readonly partners: Record<symbol, Partner | false | undefined> = {};
  private first: SolidClass | undefined = undefined;

  addClass(nature: Nature, roster: Roster): void {
    const partners = this.partners;
    partners[nature.key] = false;
    this.first = { nature, roster, next: this.first };
    for (let other: SolidClass | undefined = this.first; other; other = other.next) {
      const ours = nature.reactionTo(other.nature);
      const theirs = other.nature.reactionTo(nature);
      if (!ours && !theirs) continue;
      partners[nature.key] = { roster: other.roster, next: partners[nature.key] || undefined, ours, theirs };
      if (other.roster === roster) continue;
      const key = other.nature.key;
      partners[key] = { roster, next: partners[key] || undefined, ours: theirs, theirs: ours };
    }
  }
}
