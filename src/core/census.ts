import type { Thing } from "./thing";

/** The objects of one class that are in a mix. `nextAlike` leads from the newest through the rest. */
export interface Roster {
  readonly newest: Thing | undefined;
}

/** The members of one kind that are in a mix. It stays up to date. */
export interface Census {
  readonly count: number;
  /** One for each of the kind's classes that has been in the mix. */
  readonly rosters: readonly Roster[];
}
