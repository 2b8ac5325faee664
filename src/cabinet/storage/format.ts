import { COUNT_LIMIT } from "../counting";
import { FAULT_WORDS } from "../faults";
import { ALPHABET, ScoreRow, type ScoreTable, TABLE_ROWS } from "../score-table";
import { CHOICES, choiceOf, SETTING_NAMES, withChoice } from "../settings";
import { MOST_CREDITS } from "../till";
import { BODY_AT } from "./envelope";
import { Saved } from "./saved";

/** docs/storage.md lays this format out. Any change to the layout needs a new number. */
export const FORMAT = 1;
export const RECORD_WORDS = 124;

const COUNTERS = Object.freeze(["coins", "games", "playSeconds", "restarts", "restartsInARow"] as const);
const TIMES = Object.freeze(["frames", "median", "p99", "worst", "late"] as const);
const TOP_SCORE = 9_999_990;

/** The words of the settings and the last fault. Keeping them from save to save spares each 80,000 instructions. */
export class SeldomChanged {
  readonly words = new Int32Array(SETTING_NAMES.length + FAULT_WORDS);
  private readonly settings: Saved["settings"];
  private readonly lastFault: Saved["lastFault"];

  constructor({ settings, lastFault }: Saved) {
    this.settings = settings;
    this.lastFault = lastFault;
    let at = 0;
    for (const name of SETTING_NAMES) this.words[at++] = choiceOf(settings, name);
    for (const word of lastFault) this.words[at++] = word;
  }

  /** Both are replaced, never edited. */
  updated(saved: Saved): SeldomChanged {
    return saved.settings === this.settings && saved.lastFault === this.lastFault ? this : new SeldomChanged(saved);
  }
}

/** Returns a record that is ready to be sealed. */
export function encode(saved: Saved, seldomChanged = new SeldomChanged(saved)): Int32Array {
  const words = new Int32Array(RECORD_WORDS);
  let at = BODY_AT;
  words[at++] = saved.credits;
  words[at++] = saved.halfCredit ? 1 : 0;
  for (const name of COUNTERS) words[at++] = saved[name];
  for (const name of TIMES) words[at++] = saved.timing[name];
  words.set(seldomChanged.words, at);
  at += seldomChanged.words.length;
  for (const { rows } of saved.tables) {
    for (let rank = 0, count = rows.length; rank < count; rank++) {
      const row = rows[rank];
      words[at + rank * 2] = row.score;
      words[at + rank * 2 + 1] = row.letters;
    }
    at += TABLE_ROWS * 2;
  }
  return words;
}

/** Undefined if the words hold anything that `encode` could not have written. */
export function decode(words: Int32Array): Saved | undefined {
  if (words.length !== RECORD_WORDS) return undefined;
  const reader = new Reader(words);
  const saved = new Saved();
  saved.credits = reader.upTo(MOST_CREDITS);
  saved.halfCredit = reader.upTo(1) === 1;
  for (const name of COUNTERS) saved[name] = reader.upTo(COUNT_LIMIT);
  for (const name of TIMES) saved.timing[name] = reader.upTo(COUNT_LIMIT);
  for (const name of SETTING_NAMES) {
    saved.settings = withChoice(saved.settings, name, reader.upTo(CHOICES[name].length - 1));
  }
  saved.lastFault = Array.from({ length: FAULT_WORDS }, () => reader.text(4, isPrintableOrUnused));
  for (const table of saved.tables) readTable(reader, table);
  return reader.valid ? saved : undefined;
}

function readTable(reader: Reader, table: ScoreTable): void {
  let score = TOP_SCORE;
  for (let rank = 0; rank < TABLE_ROWS; rank++) {
    score = reader.upTo(score);
    const letters = reader.text(score > 0 ? 3 : 0, (code) => ALPHABET.includes(code));
    if (score > 0) table.rows.push(new ScoreRow(score, letters));
  }
}

function isPrintableOrUnused(code: number): boolean {
  return code === 0 || (code >= 0x20 && code < 0x7f);
}

/** Takes the body's words in turn, and remembers whether all were as expected. */
class Reader {
  valid = true;
  private at = BODY_AT;

  constructor(private readonly words: Int32Array) {}

  upTo(most: number): number {
    const word = this.words[this.at++];
    this.valid &&= word >= 0 && word <= most;
    return word;
  }

  text(length: number, allows: (code: number) => boolean): number {
    const word = this.words[this.at++];
    for (let byte = 0; byte < 4; byte++) {
      const code = (word >> (byte * 8)) & 0xff;
      this.valid &&= byte < length ? allows(code) : code === 0;
    }
    return word;
  }
}
