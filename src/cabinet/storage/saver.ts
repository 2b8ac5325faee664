import { type Clock, type Store } from "../../../hal/ports";
import { MINUTE, SECOND } from "../counting";
import type { ScoreTable } from "../scores";
import type { Settings } from "../settings";
import { FIRST_TABLE_PART, partsOf, Reader, readFields, Saved, SETTINGS_PART, writePart, Writer } from "./fields";
import { Journal, sameWords, type StoredParts } from "./journal";
import { readRecords, RECORD_KEYS } from "./records";

const READ_TRIES = 3;

export const StoreTrouble = Object.freeze({
  newer: "NEWER SAVED DATA: NOT SAVING",
  unreadable: "STORE UNREADABLE: NOT SAVING",
  unwritable: "STORE FAILING: CANNOT SAVE",
});

// What may have changed. Each takes longer to compare with the journal than the one before.
const CREDITS = 1;
const ALL_BUT_CLOSED_TABLES = 2;
const CLOSED_TABLES = 4;

/** Power-on begins no erase after so long. The first has longer, since other firmware may have filled the flash. */
const POWER_ON_ERASE_MS = 250;
const FIRST_POWER_ON_ERASE_MS = 2000;
const IDLE_TICKS = 3 * MINUTE;
/** Between two erases, so that whoever walks up is unlikely to meet one; and between two tries of a failing store. */
const TIDY_TICKS = 10 * SECOND;
/** With fewer erased sectors than this, one is erased between games, once no coin has come for a while. */
const SPARE_SECTORS = 3;
const AFTER_COIN_TICKS = 2 * SECOND;
/** Each try is in another sector, so this many failures in a row are more than a worn one. */
const MOST_FAILURES = 8;

/** Keeps the journal up to date with `saved`, a piece after each frame, and picks the moments to erase. */
export class Saver {
  /** There is something to write, so `step` must be called. */
  pending = false;
  /** What was found at power-on. The cabinet works on it. */
  readonly saved: Saved;
  /** Something that had been saved was lost. */
  readonly damaged: boolean;
  /** One of `StoreTrouble`, or empty. */
  trouble: string;
  /** The settings that the next power-on would find. */
  storedSettings: Settings;
  private changed = 0;
  private creditsUnsaved = false;
  private failures = 0;
  private untilIdle = IDLE_TICKS;
  private untilTidy = 0;
  /** The table that was open at the last search for changes, and the settings, which are replaced and never edited. */
  private wasOpen: ScoreTable | undefined;
  private hadSettings: Settings | undefined;
  private readonly fields = new Writer();
  private readonly journal: Journal | undefined;

  constructor(store: Store, clock: Clock) {
    const { saved, damaged, trouble, journal } = load(store);
    this.saved = saved;
    this.damaged = damaged;
    this.trouble = trouble;
    this.journal = journal;
    this.storedSettings = saved.settings;
    if (!journal) return;
    // The next save then writes all of it afresh, and no later power-on meets the damage.
    if (damaged) journal.parts.fill(undefined);
    const until = clock.now() + (journal.parts.length > 0 ? POWER_ON_ERASE_MS : FIRST_POWER_ON_ERASE_MS);
    while (((until - clock.now()) | 0) > 0 && journal.eraseSector());
  }

  /** Only the credits, the coins or the games have changed. */
  creditsChanged(): void {
    this.note(CREDITS);
    this.creditsUnsaved = true;
    this.untilTidy = AFTER_COIN_TICKS;
  }

  /** Anything has changed, other than a table that is not open. */
  soon(): void {
    this.note(ALL_BUT_CLOSED_TABLES);
  }

  /** Writes now what `soon` would. Returns whether it is safe. */
  save(): boolean {
    this.soon();
    const { journal } = this;
    while (journal && this.pending && (this.changed || journal.changes)) this.advance(journal);
    return !this.trouble;
  }

  /** Does what `save` does, for the tables that are not open too. */
  saveAll(): boolean {
    this.note(CLOSED_TABLES);
    return this.save();
  }

  /** Takes one step, or two while credits are unsaved. */
  step(): void {
    const { journal } = this;
    if (journal && this.creditsUnsaved) this.advance(journal);
    if (journal && this.pending) this.advance(journal);
  }

  /** Somebody has worked a switch. */
  touched(): void {
    this.untilIdle = IDLE_TICKS;
  }

  /** Erases a sector if this is a safe moment. Called every so many ticks. */
  tidy(ticks: number, playing: boolean): void {
    if (this.untilIdle > 0) this.untilIdle -= ticks;
    if (this.untilTidy > 0) this.untilTidy -= ticks;
    if (playing || this.untilTidy > 0 || this.pending || !this.journal) return;
    this.untilTidy = TIDY_TICKS;
    if (this.untilIdle <= 0 || this.journal.erasedSectors < SPARE_SECTORS) this.journal.eraseSector();
    if (this.trouble) this.soon();
  }

  private note(changed: number): void {
    this.changed |= changed;
    this.pending = this.journal !== undefined;
  }

  /** Writes a piece, or finds what to write next. Both at once would be too long between two polls. */
  private advance(journal: Journal): void {
    if (!journal.changes) {
      journal.changes = this.findChanges(journal.parts) ?? journal.nextCopy();
      this.pending = journal.changes !== undefined;
      // The last resort: a stall is better than a change that is not saved.
      if (this.pending && journal.erasedSectors === 0 && !this.trouble) journal.eraseSector();
    } else if (!journal.writePiece()) return this.fail();
    if (!journal.changes && !this.changed) this.noteAllSafe();
  }

  private findChanges(stored: StoredParts): StoredParts | undefined {
    const { saved, changed, fields } = this;
    if (changed === 0) return undefined;
    const count = changed === CREDITS ? 1 : partsOf(saved) > stored.length ? partsOf(saved) : stored.length;
    const changes: StoredParts = [];
    for (let part = 0; part < count; part++) {
      if (stored[part] && !(changed & CLOSED_TABLES) && this.cannotHaveChanged(part)) continue;
      fields.length = 0;
      writePart(fields, saved, part);
      if (!sameWords(fields.words, stored[part], fields.length)) changes[part] = fields.copy();
    }
    this.changed = 0;
    if (count > 1) {
      this.wasOpen = saved.open;
      this.hadSettings = saved.settings;
    }
    return changes.length > 0 ? changes : undefined;
  }

  private cannotHaveChanged(part: number): boolean {
    if (part < FIRST_TABLE_PART) return part === SETTINGS_PART && this.saved.settings === this.hadSettings;
    const table = this.saved.tables[part - FIRST_TABLE_PART];
    return table !== this.saved.open && table !== this.wasOpen;
  }

  private noteAllSafe(): void {
    this.creditsUnsaved = false;
    this.failures = 0;
    this.trouble = "";
    this.storedSettings = this.saved.settings;
  }

  private fail(): void {
    this.changed |= ALL_BUT_CLOSED_TABLES;
    if (++this.failures < MOST_FAILURES) return;
    this.pending = false;
    this.trouble = StoreTrouble.unwritable;
  }
}

interface Loaded {
  readonly saved: Saved;
  /** Something that was saved has been lost. */
  readonly damaged: boolean;
  /** One of `StoreTrouble`, or empty. */
  readonly trouble: string;
  /** Absent if there is trouble. What cannot be read or understood may be the only copy, so nothing is written. */
  readonly journal: Journal | undefined;
}

/** What a power-on finds: the journal, or until that has its first entry, the records of an earlier release. */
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
    return undefined;
  }

  const journal = read(() => new Journal(store));
  const { saved, damaged, newer } = journal?.parts.length
    ? fromJournal(journal)
    : fromRecords(RECORD_KEYS.map((key) => read(() => store.readRecord(key))));
  const trouble = unreadable ? StoreTrouble.unreadable : newer || journal?.newer ? StoreTrouble.newer : "";
  return { saved, damaged: damaged && !trouble, trouble, journal: trouble ? undefined : journal };
}

type Found = Pick<Loaded, "saved" | "damaged"> & { readonly newer?: boolean };

function fromRecords(records: (ArrayBuffer | undefined)[]): Found {
  const { latest, damaged, newer } = readRecords(records);
  return { saved: latest?.saved ?? new Saved(), damaged: damaged && !latest, newer };
}

/** A part that holds anything that no cabinet could have written is left out, and the rest is kept. */
function fromJournal({ parts, damaged }: Journal): Found {
  const all = parts.filter((it) => it !== undefined);
  const saved = readParts(all);
  if (saved) return { saved, damaged };
  const sound = all.reduce<Int32Array[]>((kept, part) => (readParts([...kept, part]) ? [...kept, part] : kept), []);
  return { saved: readParts(sound) ?? new Saved(), damaged: true };
}

function readParts(parts: readonly Int32Array[]): Saved | undefined {
  const words = new Int32Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    words.set(part, at);
    at += part.length;
  }
  return new Reader(words).whole(readFields);
}
