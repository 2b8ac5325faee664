// A record is the whole state in one piece. Releases up to 2.0.0 kept two of them on a board. Backups, and the hosts
// that have no flash of their own, still use them.

import { TABLE_ROWS } from "../../kit/status";
import { COUNT_LIMIT, MOST_CREDITS } from "../counting";
import { tableName } from "../scores";
import { BODY_AT, FORMAT_AT, isWhole, seal, SEQUENCE_AT } from "./envelope";
import { partsOf, Reader, readFields, Saved, writePart, Writer } from "./fields";

export const RECORD_KEYS = Object.freeze(["record0", "record1"]);
/** The most that any release may save, so that all of it fits one entry of the journal. */
export const LARGEST_RECORD_BYTES = 3584;
const FORMAT = 2;
/** A record's sequence number wraps at 30 bits. */
const LAST_SEQUENCE = 0x3fffffff;
/** The room that format 1 has for the last fault. */
const FAULT_WORDS = 15;

interface FoundRecords {
  /** The latest record that is whole. */
  latest?: { readonly saved: Saved; readonly bytes: ArrayBuffer; readonly sequence: number };
  damaged: boolean;
  /** A later release wrote one of the records. */
  newer: boolean;
}

export function writeRecord(saved: Saved): ArrayBuffer {
  const record = new Writer();
  record.length = BODY_AT;
  // Which records a journal has taken over is no concern of a record.
  const state = Object.assign(new Saved(), saved, { recordsSeen: undefined });
  for (let part = 0; part < partsOf(state); part++) writePart(record, state, part);
  const words = record.copy(record.length + 1);
  seal(words, FORMAT, 0);
  return words.buffer;
}

/** Reads any released format. A record that holds anything that no cabinet could have written counts as damaged. */
export function readRecords(records: readonly (ArrayBuffer | undefined)[]): FoundRecords {
  const found: FoundRecords = { damaged: false, newer: false };
  for (const bytes of records) {
    if (!bytes) continue;
    const words = new Int32Array((bytes.byteLength & 3) === 0 ? bytes : new ArrayBuffer(0));
    const format = isWhole(words) ? words[FORMAT_AT] : 0;
    const read = bytes.byteLength <= LARGEST_RECORD_BYTES ? [undefined, readFormat1, readFields][format] : undefined;
    const saved = new Saved();
    const sequence = words[SEQUENCE_AT];
    if (format > FORMAT) found.newer = true;
    else if (!read || !new Reader(words.subarray(BODY_AT, -1)).readAll(read, saved)) found.damaged = true;
    else if (!found.latest || isLater(sequence, found.latest.sequence)) found.latest = { saved, bytes, sequence };
  }
  return found;
}

function isLater(sequence: number, than: number): boolean {
  return ((than - sequence) & LAST_SEQUENCE) > LAST_SEQUENCE >> 1;
}

/** Releases 1.0.0 and 1.1.0 wrote a fixed run of words, with no tags. */
function readFormat1(reader: Reader, saved: Saved): void {
  const oneOf = <const Values extends unknown[]>(...values: Values): Values[number] =>
    values[reader.upTo(values.length - 1)];

  saved.credits = reader.upTo(MOST_CREDITS);
  saved.halfCredit = oneOf(false, true);
  for (const name of ["coins", "games", "playSeconds", "restarts", "restartsInARow"] as const) {
    saved[name] = reader.upTo(COUNT_LIMIT);
  }
  for (const name of ["frames", "median", "p99", "worst", "late"] as const) {
    saved.timing[name] = reader.upTo(COUNT_LIMIT);
  }
  saved.settings = {
    ...saved.settings,
    game: oneOf("classic", "deluxe"),
    tuning: oneOf("arcade", "gentle"),
    ships: oneOf(2, 3, 4, 5),
    bonus: oneOf(10000, 12000, 15000, "none"),
    coinage: oneOf("free", "1c2p", "1c1p", "2c1p"),
    volume: oneOf(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
    attractSound: oneOf("off", "on"),
    brightness: oneOf(10, 20, 30, 40, 50, 60, 70, 80, 90, 100),
    idleDimming: oneOf("off", "on"),
    rotation: oneOf(0, 90, 180, 270),
    mirror: oneOf("off", "on"),
    inversion: oneOf("off", "on"),
    colourOrder: oneOf("normal", "swapped"),
  };
  saved.lastFault = reader.text(FAULT_WORDS);
  for (const game of ["classic", "deluxe"]) {
    for (const tuning of ["arcade", "gentle"]) reader.rows(saved.openTable(tableName(game, tuning)), TABLE_ROWS);
  }
}
