import { type Clock, put, type Store } from "../../../hal/ports";
import { MINUTE, SECOND } from "../counting";
import type { ScoreTable } from "../score-table";
import type { Settings } from "../settings";
import { FIRST_TABLE_PART, partsOf, writePart } from "./fields";
import { type Journal, type Parts, sameWords } from "./journal";
import { load, StoreTrouble } from "./load";
import type { Saved } from "./saved";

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
  /** Those that the next power-on would find. */
  storedSettings: Settings;
  private changed = 0;
  private failures = 0;
  private untilIdle = IDLE_TICKS;
  private untilTidy = 0;
  /** The table that was open when the last entry was begun. */
  private wasOpen: ScoreTable | undefined;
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
    this.untilTidy = AFTER_COIN_TICKS;
  }

  /** Anything has changed, other than a table that is not open. */
  soon(): void {
    this.note(ALL_BUT_CLOSED_TABLES);
  }

  /** The same, and writes it now. Returns whether it is safe. */
  save(): boolean {
    this.soon();
    const { journal } = this;
    while (journal && this.pending && (this.changed || journal.entry)) this.advance(journal);
    return !this.trouble;
  }

  /** The same, for all tables. */
  saveAll(): boolean {
    this.note(CLOSED_TABLES);
    return this.save();
  }

  /** Writes one piece, or two if credits are waiting behind a long entry. */
  step(): void {
    const { journal } = this;
    if (journal?.entry && this.changed & CREDITS) this.advance(journal);
    if (journal) this.advance(journal);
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

  private advance(journal: Journal): void {
    if (!journal.entry) {
      const changes = this.findChanges(journal.parts) ?? journal.nextCopy();
      if (!changes) {
        this.pending = false;
        return this.noteAllSafe();
      }
      // The last resort: a stall is better than a change that is not saved.
      if (journal.erasedSectors === 0 && !this.trouble) journal.eraseSector();
      journal.begin(changes);
    }
    if (!journal.writePiece()) this.fail();
    else if (!journal.entry && !this.changed) this.noteAllSafe();
  }

  private findChanges(stored: Parts): Parts | undefined {
    const { saved, changed } = this;
    if (changed === 0) return undefined;
    const count = changed === CREDITS ? 1 : partsOf(saved) > stored.length ? partsOf(saved) : stored.length;
    const changes: Parts = Array.of();
    for (let part = 0; part < count; part++) {
      if (stored[part] && !(changed & CLOSED_TABLES) && this.isClosedTable(part)) continue;
      const fields = Array.of<number>();
      writePart(fields, saved, part);
      if (sameWords(fields, stored[part])) continue;
      const words = new Int32Array(fields.length);
      for (let at = 0; at < fields.length; at++) words[at] = fields[at];
      put(changes, part, words);
    }
    this.changed = 0;
    if (count > 1) this.wasOpen = saved.open;
    return changes.length > 0 ? changes : undefined;
  }

  private isClosedTable(part: number): boolean {
    if (part < FIRST_TABLE_PART) return false;
    const table = this.saved.tables[part - FIRST_TABLE_PART];
    return table !== this.saved.open && table !== this.wasOpen;
  }

  private noteAllSafe(): void {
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
