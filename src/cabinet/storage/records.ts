// A record is the whole state in one piece. Releases up to 2.0.0 kept two of them on a board. Backups, and the hosts
// that have no flash of their own, still use them.

import { BODY_AT, FORMAT_AT, isWhole, seal, SEQUENCE_AT } from "./envelope";
import { partsOf, Reader, readFields, writePart, Writer } from "./fields";
import { readFormat1 } from "./format-1";
import type { Saved } from "./saved";

export const RECORD_KEYS = Object.freeze(["record0", "record1"]);
const FORMAT = 2;
/** Their sequence numbers count round in 30 bits. */
const LAST_SEQUENCE = 0x3fffffff;

export interface FoundRecords {
  /** What the latest whole one holds. */
  latest?: { readonly saved: Saved; readonly bytes: ArrayBuffer; readonly sequence: number };
  damaged: boolean;
  /** One is from a later release. */
  newer: boolean;
}

export function writeRecord(saved: Saved): ArrayBuffer {
  const record = new Writer();
  record.length = BODY_AT;
  for (let part = 0; part < partsOf(saved); part++) writePart(record, saved, part);
  const words = record.copy(record.length + 1);
  seal(words, FORMAT, 0);
  return words.buffer;
}

/** Reads any released format. One that holds anything that no cabinet could have written counts as damaged. */
export function readRecords(records: readonly (ArrayBuffer | undefined)[]): FoundRecords {
  const found: FoundRecords = { damaged: false, newer: false };
  for (const bytes of records) {
    if (!bytes) continue;
    const words = new Int32Array((bytes.byteLength & 3) === 0 ? bytes : new ArrayBuffer(0));
    const format = isWhole(words) ? words[FORMAT_AT] : 0;
    const saved = new Reader(words.subarray(BODY_AT, -1)).whole([undefined, readFormat1, readFields][format]);
    const sequence = words[SEQUENCE_AT];
    if (format > FORMAT) found.newer = true;
    else if (!saved) found.damaged = true;
    else if (!found.latest || isLater(sequence, found.latest.sequence)) found.latest = { saved, bytes, sequence };
  }
  return found;
}

function isLater(sequence: number, than: number): boolean {
  return ((than - sequence) & LAST_SEQUENCE) > LAST_SEQUENCE >> 1;
}
