import { Timing } from "../frame-times";
import { ScoreTable } from "../score-table";
import { DEFAULT_SETTINGS, type Settings } from "../settings";

/** Everything that outlives a power cut. A new one is a cabinet from the factory. */
export class Saved {
  credits = 0;
  halfCredit = false;
  /** As confirmed by the operator. */
  settings: Settings = DEFAULT_SETTINGS;
  coins = 0;
  games = 0;
  playSeconds = 0;
  /** Restarts that a fault caused. */
  restarts = 0;
  /** Those since the cabinet last ran for a minute. */
  restartsInARow = 0;
  /** The cause of the last restart, packed. */
  lastFault: readonly number[] = [];
  /** Of the last game. */
  timing = new Timing();
  /** Classic arcade, classic gentle, deluxe arcade, deluxe gentle. */
  readonly tables: readonly ScoreTable[] = [new ScoreTable(), new ScoreTable(), new ScoreTable(), new ScoreTable()];

  /** The chosen game and tuning's table. */
  get table(): ScoreTable {
    const { game, tuning } = this.settings;
    return this.tables[(game === "deluxe" ? 2 : 0) + (tuning === "gentle" ? 1 : 0)];
  }
}
