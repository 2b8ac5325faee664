import { oneMore } from "../counting";
import { Timing } from "../frame-times";
import { ScoreTable } from "../score-table";
import { DEFAULT_SETTINGS, type Settings } from "../settings";

/** The most tables with scores in them that the store keeps, so that all fit in a sector. None is dropped for another. */
export const MOST_TABLES = 24;

/** Everything that outlives a power cut. A new one is a cabinet from the factory. */
export class Saved {
  /** The part of a second of play that `playSeconds` has yet to count. */
  playTicks = 0;
  /** Faults since the cabinet last ran for a minute; and since it last ran for an hour, or was switched on. */
  restartsInARow = 0;
  recentFaults = 0;
  credits = 0;
  halfCredit = false;
  /** As confirmed by the operator. */
  settings: Settings = DEFAULT_SETTINGS;
  coins = 0;
  games = 0;
  /** Coins that the serial link has paid, and backups that it has put back. */
  linkCoins = 0;
  restores = 0;
  scoreResets = 0;
  playSeconds = 0;
  /** Restarts that a fault or a dip in the supply caused. */
  restarts = 0;
  /** The cause of the last restart, packed. */
  lastFault: readonly number[] = [];
  serviceSwitchUsed = false;
  /** The name of the user's own game in the image that last ran, or empty. */
  ownGame = "";
  /** Of the last game. */
  timing = new Timing();
  /** Those of games that are not in this image too. */
  tables: ScoreTable[] = [];
  /** The one that was last opened. No other gains a row or initials. */
  open: ScoreTable | undefined;
  /** The words of the fields that a later release wrote and this one does not know. */
  unknownFields: number[] = [];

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
    return (this.open = found);
  }

  /** Takes a backup's scores, settings and audits. What belongs to this board stays, and no backup hides the link's work. */
  restore(backup: Saved): void {
    const { credits, halfCredit, serviceSwitchUsed, ownGame, restartsInARow, recentFaults } = this;
    for (const audit of ["linkCoins", "restores", "scoreResets"] as const) {
      if (this[audit] > backup[audit]) backup[audit] = this[audit];
    }
    Object.assign(this, backup, { credits, halfCredit, serviceSwitchUsed, ownGame, restartsInARow, recentFaults });
    this.restores = oneMore(this.restores);
  }
}
