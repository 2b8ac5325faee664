import { pack, unpack } from "../ascii";
import { ALPHABET, ScoreRow, type ScoreTable } from "../score-table";
import { BODY_AT } from "./envelope";

const TOP_SCORE = 9_999_990;

/** Takes the words of a record's body in turn, and remembers whether all were such as a cabinet writes. */
export class Reader {
  valid = true;
  private at = BODY_AT;

  constructor(private readonly words: Int32Array) {}

  /** Before the checksum. */
  get wordsLeft(): number {
    return this.words.length - 1 - this.at;
  }

  take(count: number): number[] {
    const words = [];
    while (words.length < count && this.valid) words.push(this.next());
    return words;
  }

  next(): number {
    this.valid &&= this.wordsLeft > 0;
    return this.words[this.at++];
  }

  upTo(most: number): number {
    const word = this.next();
    this.valid &&= word >= 0 && word <= most;
    return word;
  }

  /** Packed, less any words of padding. */
  text(words: number): number[] {
    const text = this.take(words);
    this.valid &&= text.every((word) => pack(unpack(word)) === word);
    return text.filter((word) => word !== 0);
  }

  /** Each is a score and its initials, best first. Two zeros are no row. */
  rows(table: ScoreTable, count: number): void {
    for (let score = TOP_SCORE; count > 0; count--) {
      score = this.upTo(score);
      const letters = this.next();
      this.valid &&= score > 0 ? areInitials(letters) : letters === 0;
      if (score > 0) table.rows.push(new ScoreRow(score, letters));
    }
  }
}

function areInitials(word: number): boolean {
  return ALPHABET.includes(word & 0xff) && ALPHABET.includes((word >> 8) & 0xff) && ALPHABET.includes(word >> 16);
}
