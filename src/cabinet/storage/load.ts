// What a power-on finds: the journal, and whatever a release that kept records has saved since.

import type { Store } from "../../../hal/ports";
import { SETTING_NAMES } from "../settings";
import { Reader, readFields, Saved } from "./fields";
import { Journal, type StoredParts } from "./journal";
import { readRecords, RECORD_KEYS } from "./records";

const READ_TRIES = 3;

export const StoreTrouble = Object.freeze({
  newer: "NEWER SAVED DATA: NOT SAVING",
  unreadable: "STORE UNREADABLE: NOT SAVING",
  unwritable: "STORE FAILING: CANNOT SAVE",
});

interface Loaded {
  readonly saved: Saved;
  /** Something that was saved may have been lost. */
  readonly damaged: boolean;
  /** One of `StoreTrouble`, or empty. */
  readonly trouble: string;
  /** Absent if there is trouble. What cannot be read or understood may be the only copy, so nothing is written. */
  readonly journal: Journal | undefined;
}

export function load(store: Store): Loaded {
  let unreadable = false;
  function read<Result>(attempt: () => Result): Result | undefined {
    for (let tries = 1; tries <= READ_TRIES; tries++) {
      try {
        return attempt();
      } catch {
        unreadable ||= tries === READ_TRIES;
      }
    }
  }

  const journal = read(() => new Journal(store));
  const records = RECORD_KEYS.map((key) => read(() => store.readRecord(key)));
  const whole = readParts(journal?.parts ?? []);
  const saved = whole ?? salvage(journal?.parts ?? []);
  let damaged = !whole || Boolean(journal?.damaged);
  let newer = journal?.newer;

  const seen = saved.recordsSeen;
  if (!records.every((it) => seen?.includes(checksumOf(it)))) {
    const { latest, ...found } = readRecords(records);
    damaged ||= found.damaged && !latest;
    newer ||= found.newer;
    // If the later record has gone bad, the earlier is no news.
    if (!latest || !seen?.includes(checksumOf(latest.bytes))) {
      if (latest) takeOver(saved, latest.saved, journal);
      saved.recordsSeen = records.map(checksumOf);
    }
  }
  // A merge may have brought more tables than there is room for.
  damaged ||= saved.tables.some((it) => !it.kept && it.rows.length > 0);
  const trouble = unreadable ? StoreTrouble.unreadable : newer ? StoreTrouble.newer : "";
  return { saved, damaged: damaged && !trouble, trouble, journal: trouble ? undefined : journal };
}

/** A record that is later than the journal's last look stands, with the journal's scores added to its own. */
function takeOver(saved: Saved, record: Saved, journal: Journal | undefined): void {
  if (!journal?.parts.length) Object.assign(saved, record);
  else if (saved.recordsSeen || hasMovedOn(record, saved, journal.firstParts)) {
    mergeTables(saved, record);
    // No release that kept records knew these.
    const { tables, linkCoins, restores, scoreResets, unknownFields } = saved;
    Object.assign(saved, record, { tables, linkCoins, restores, scoreResets, unknownFields });
  } else if (saved.restores === 0 && saved.scoreResets === 0) mergeTables(saved, record);
}

/**
 * Release 3.0.0 did not note which record it took over, but its first entry is a copy. Once that has been erased, a
 * later record shows only by a count that is higher than the journal's.
 */
function hasMovedOn(record: Saved, saved: Saved, firstParts: StoredParts): boolean {
  const first = firstParts.length > 0 ? readParts(firstParts) : undefined;
  // Power-on may have changed `game` before it wrote that entry.
  if (first && SETTING_NAMES.some((it) => it !== "game" && record.settings[it] !== first.settings[it])) return true;
  const before = first ?? saved;
  return before.restores === 0 && (["coins", "games", "playSeconds"] as const).some((it) => record[it] > before[it]);
}

/** A row that both have is entered once, so merging the same record again changes nothing. */
function mergeTables(saved: Saved, record: Saved): void {
  for (const { name, rows } of record.tables) {
    const table = saved.openTable(name);
    const unmatched = [...table.rows];
    for (const { score, letters } of rows) {
      const twin = unmatched.findIndex((it) => it.score === score && it.letters === letters);
      if (twin >= 0) unmatched.splice(twin, 1);
      else Object.assign(table.enter(score) ?? {}, { letters });
    }
  }
}

/** A record's last word, or 0 if there is none. */
function checksumOf(record: ArrayBuffer | undefined): number {
  return (record && new Int32Array(record, 0, record.byteLength >> 2).at(-1)) ?? 0;
}

/** Leaves out each part that holds anything that no cabinet could have written, and keeps the rest. */
function salvage(parts: StoredParts): Saved {
  const sound: StoredParts = [];
  for (const part of parts) if (readParts([...sound, part])) sound.push(part);
  return readParts(sound) ?? new Saved();
}

function readParts(parts: StoredParts): Saved | undefined {
  const saved = new Saved();
  return parts.every((part) => !part || new Reader(part).readAll(readFields, saved)) ? saved : undefined;
}
