import { type HighScore, TABLE_ROWS } from "../kit/status";
import { pack, unpack } from "./ascii";
import { oneMore } from "./counting";
import type { Parts } from "./parts";

/** The codes of the characters that initials may use, in the order that they are offered. */
export const ALPHABET = Object.freeze([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "].map((it) => pack(it)));

export const UNSIGNED = pack("AAA");

export class ScoreRow implements HighScore {
  constructor(
    readonly score: number,
    /** The initials, packed. */
    public letters = UNSIGNED,
  ) {}

  get initials(): string {
    return unpack(this.letters);
  }
}

export function tableName(game: string, tuning: string): string {
  return `${game}/${tuning}`;
}

/** The ten best scores of one game and tuning. */
export class ScoreTable {
  /** Best first. */
  rows: ScoreRow[] = [];
  /** By player: what each game in progress had scored at its last death. */
  readonly scoresSoFar = [0, 0];
  /** The store has room for it. */
  kept = true;

  /** `name` is that of the game and of the tuning, as in "classic/arcade". */
  constructor(readonly name: string) {}

  /** The rows as a power cut should leave them: with the games in progress entered. */
  get standing(): readonly ScoreRow[] {
    const table = new ScoreTable(this.name);
    for (const row of this.rows) table.rows.push(row);
    for (const score of this.scoresSoFar) table.enter(score);
    return table.rows;
  }

  /** Returns the new row, if the score earns one. A tie ranks below. */
  enter(score: number): ScoreRow | undefined {
    const { rows } = this;
    let rank = rows.length;
    while (rank > 0 && rows[rank - 1].score < score) rank--;
    if (score === 0 || rank === TABLE_ROWS) return undefined;

    // A game can end in a frame of play, where `splice` would count in doubles.
    for (let at = rows.length < TABLE_ROWS ? rows.length : TABLE_ROWS - 1; at > rank; at--) rows[at] = rows[at - 1];
    rows[rank] = new ScoreRow(score);
    return rows[rank];
  }

  /** From 0, or -1 for a row that is not in this table. */
  rankOf(row: ScoreRow | undefined): number {
    let rank = this.rows.length - 1;
    while (rank >= 0 && this.rows[rank] !== row) rank--;
    return rank;
  }
}

/** Keeps one score table open, and enters and erases its rows, so that each change is shown and saved. */
export class Scorebook {
  table = new ScoreTable("");
  /** The rows that the last match earned. */
  private earned: ScoreRow[] = [];

  constructor(private readonly parts: Parts) {}

  /** Turns to the game and tuning that a press of start would now play. */
  openChosen(): void {
    const { saved, chooser, status, notices } = this.parts;
    const { tuning } = saved.settings;
    const { game: featured, playersChoose } = chooser;
    const name = tableName(featured.name, tuning);
    // The last scores stay up only on the title of the game that they were made in.
    if (name !== this.table.name) status.update({ players: [] });
    this.table = saved.openTable(name);
    notices.gather();
    status.update({ featured, tuning, playersChoose });
    this.show();
  }

  /** The table stays open until attract mode is back, whatever the operator changes meanwhile. */
  openForMatch(): ScoreTable {
    this.earned = [];
    this.openChosen();
    return this.table;
  }

  noteSoFar(player: number, score: number): void {
    this.table.scoresSoFar[player - 1] = score;
    this.parts.saver.soon();
  }

  /** Enters a game's final score. Returns its row, if it earns one. */
  enter(player: number, score: number): ScoreRow | undefined {
    const row = this.table.enter(score);
    if (row) this.earned.push(row);
    this.noteSoFar(player, 0);
    this.show();
    return row;
  }

  /** Empties them in the store too, or else not at all. Returns whether it did. */
  erase(tables: readonly ScoreTable[]): boolean {
    const { saved, saver, notices } = this.parts;
    const { scoreResets } = saved;
    const rows = tables.map((table) => table.rows.splice(0));
    saved.scoreResets = oneMore(scoreResets);
    const erased = saver.saveAll();
    if (!erased) {
      tables.forEach((table, at) => (table.rows = rows[at]));
      saved.scoreResets = scoreResets;
    }
    // There may now be room for the table that is open.
    saved.openTable(this.table.name);
    notices.gather();
    saver.saveAll();
    this.show();
    return erased;
  }

  private show(): void {
    const { table } = this;
    let newRows = 0;
    for (const row of this.earned) if (table.rankOf(row) >= 0) newRows |= 1 << table.rankOf(row);
    this.parts.status.update({ highScores: table.rows, newRows });
  }
}
