import { Timing } from "../frame-times";
import { ScoreTable } from "../score-table";
import { DEFAULT_SETTINGS, type Settings } from "../settings";

/** The most tables with scores in them that the store keeps. None is ever dropped to make room. */
export const MOST_TABLES = 16;

/** Everything that outlives a power cut. A new one is a cabinet from the factory. */
export class Saved {
  /** The part of a second of play that `playSeconds` has yet to count. */
  playTicks = 0;
  /** Restarts since the cabinet last ran for a minute. */
  restartsInARow = 0;
  credits = 0;
  halfCredit = false;
  /** As confirmed by the operator. */
  settings: Settings = DEFAULT_SETTINGS;
  coins = 0;
  games = 0;
  playSeconds = 0;
  /** Restarts that a fault caused. */
  restarts = 0;
  /** The cause of the last restart, packed. */
  lastFault: readonly number[] = [];
  serviceSwitchUsed = false;
  /** The name of the user's own game in the image that last ran, or empty. */
  ownGame = "";
  /** Of the last game. */
  timing = new Timing();
  /** Those of games that are not in this image too. */
  readonly tables: ScoreTable[] = [];
  /** The words of the fields that a later release wrote and this one does not know. */
  readonly unknownFields: number[] = [];

  /** Makes the table if there is none. Only one is filled at a time, so this is when room is found for it. */
  openTable(name: string): ScoreTable {
    let found: ScoreTable | undefined;
    let others = 0;
    for (const table of this.tables) {
      if (table.name === name) found = table;
      else if (table.kept && table.rows.length > 0) others++;
    }
    if (!found) this.tables.push((found = new ScoreTable(name)));
    found.kept = others < MOST_TABLES || (found.kept && found.rows.length > 0);
    return found;
  }
}
