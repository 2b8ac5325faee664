import { pack, unpack } from "./ascii";
import { type HighScore, TABLE_ROWS } from "../kit/status";

/** The codes of the characters that initials may use, in the order that they are offered. */
export const ALPHABET = Object.freeze([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "].map(pack));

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
  rows = Array.of<ScoreRow>();
  /** By player: what each game in progress had scored at its last death. */
  readonly scoresSoFar = Array.of(0, 0);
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

    // Not splice, which counts in doubles on XS.
    for (let at = rows.length < TABLE_ROWS ? rows.length : TABLE_ROWS - 1; at > rank; at--) rows[at] = rows[at - 1];
    return (rows[rank] = new ScoreRow(score));
  }

  /** From 0, or -1 for a row that is not in this table. */
  rankOf(row: ScoreRow | undefined): number {
    let rank = this.rows.length - 1;
    while (rank >= 0 && this.rows[rank] !== row) rank--;
    return rank;
  }
}
