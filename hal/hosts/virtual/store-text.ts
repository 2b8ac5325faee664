/** The text of a `--store` file, which is also that of a backup: a line for each record. */
import { LARGEST_RECORD_BYTES, readRecords, RECORD_KEYS } from "../../../src/cabinet/storage/records";
import { fromHex, type Records, toHex, twoCopiesOf } from "../memory-store";

/** A key and its bytes. */
export const RECORD_LINE = /^([\w.-]{1,15}) ((?:[0-9a-f]{2}){1,8192})$/;
/** This is many times what a cabinet writes. */
export const LARGEST_STORE_BYTES = 2 ** 20;
export const TOO_LARGE = `This backup holds more than the limit, ${LARGEST_RECORD_BYTES} bytes of saved data.`;
const MARK = "rubble-flash ";

interface StoreText {
  readonly records: Records;
  /** The record in force, if any is whole. */
  readonly latest: ArrayBuffer | undefined;
  /** Some of the text is damaged, or a record is. */
  readonly damaged: boolean;
  /** A later release wrote it. */
  readonly newer: boolean;
}

export function writeStoreText(records: Records): string {
  return Object.entries(records)
    .map(([key, hex]) => `${MARK}${key} ${hex}\n`)
    .join("");
}

/** Returns nothing if the text is not a store. Empty text is the store of a new cabinet. */
export function readStoreText(text: string): StoreText | undefined {
  if (text.length > LARGEST_STORE_BYTES) return undefined;
  text = text.trim().toLowerCase();
  if (text && !text.includes(MARK)) return undefined;
  const records: Record<string, string> = {};
  let stray = false;
  // Cut at the marks and not at the ends of lines, so that a damaged newline spoils one record only.
  for (const piece of text.split(MARK).filter(Boolean)) {
    const line = RECORD_LINE.exec(piece.split("\n")[0].trimEnd());
    if (line) records[line[1]] = line[2];
    stray ||= line?.[0] !== piece.trimEnd();
  }
  const { latest, damaged, newer } = readRecords(
    RECORD_KEYS.map((key) => (records[key] ? fromHex(records[key]) : undefined)),
  );
  return { records, latest: latest?.bytes, damaged: damaged || stray, newer };
}

/** The file for a backup's record. */
export function storeText(record: ArrayBuffer): string {
  return writeStoreText(twoCopiesOf(toHex(record)));
}

/** The record in a backup's file. Throws a RangeError that says why there is none. */
export function recordInStoreText(text: string): ArrayBuffer {
  const found = readStoreText(text);
  if (!found) throw new RangeError("This is not a file that Rubble saved.");
  if (found.newer) throw new RangeError("A newer Rubble saved this file.");
  const isTooLarge = Object.values(found.records).some((hex) => hex.length > 2 * LARGEST_RECORD_BYTES);
  if (!found.latest && isTooLarge) throw new RangeError(TOO_LARGE);
  if (!found.latest) throw new RangeError(`This file is ${found.damaged ? "damaged" : "empty"}.`);
  return found.latest;
}
