import type { Clock, Store } from "../../../hal/ports";
import { MINUTE, SECOND } from "../counting";
import type { ScoreTable } from "../scores";
import type { Settings } from "../settings";
import { FIRST_TABLE_PART, partsOf, type Saved, SETTINGS_PART, writePart, Writer } from "./fields";
import { type Journal, sameWords, type StoredParts } from "./journal";
import { load, StoreTrouble } from "./load";

// What may have changed. The credits alone take far less time to compare with the journal.
const CREDITS = 1;
const ANYTHING = 2;

/** Power-on lets the title be drawn first. Then it erases in turns of so many ms, with a few frames between them. */
const TITLE_TICKS = 15;
const ERASING_TURN_MS = 250;
/** With fewer erased sectors than this, most of the journal has been used, and an idle cabinet erases one. */
const LOW_SECTORS = 16;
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
  /** Power-on is erasing the spent sectors, so no coin should be invited yet. */
  isErasing: boolean;
  /** One of `StoreTrouble`, or empty. */
  trouble: string;
  /** The settings that the next power-on would find. */
  storedSettings: Settings;
  private changed = 0;
  private creditsUnsaved = false;
  private failures = 0;
  private untilIdle = IDLE_TICKS;
  private untilTidy = TITLE_TICKS;
  /** These are as they stood at the last search for changes. The list and the settings are replaced, and never edited. */
  private wasOpen: ScoreTable | undefined;
  private hadTables: readonly ScoreTable[] = [];
  private hadSettings: Settings | undefined;
  private readonly fields = new Writer();
  private readonly journal: Journal | undefined;

  constructor(
    store: Store,
    private readonly clock: Clock,
  ) {
    const { saved, damaged, trouble, journal } = load(store);
    this.saved = saved;
    this.damaged = damaged;
    this.trouble = trouble;
    this.journal = journal;
    this.storedSettings = saved.settings;
    this.isErasing = journal?.hasSpentSector ?? false;
    // The next save then writes all of it afresh, and no later power-on meets the damage.
    if (damaged) journal?.parts.fill(undefined);
  }

  /** Power-on could read the store, so `saved` is all that it holds. */
  get hasReadStore(): boolean {
    return this.journal !== undefined;
  }

  /** Only the credits, the coins or the games have changed. */
  creditsChanged(): void {
    this.note(CREDITS);
    this.creditsUnsaved = true;
    this.isErasing = false;
    this.untilTidy = AFTER_COIN_TICKS;
  }

  /** Anything has changed, other than a table that is not open. */
  soon(): void {
    this.note(ANYTHING);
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
    this.hadTables = [];
    return this.save();
  }

  /** Puts a backup in `saved` and in the store, or else in neither. Returns whether it did. */
  restore(backup: Saved): boolean {
    const before = { ...this.saved };
    this.saved.restore(backup);
    if (this.saveAll()) return true;
    Object.assign(this.saved, before);
    // A write that seemed to fail may have worked, so it must be overwritten.
    this.saveAll();
    return false;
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
    const { journal } = this;
    if (playing || this.untilTidy > 0 || this.pending || !journal) return;
    if (this.isErasing) return this.eraseForATurn(journal);
    this.untilTidy = TIDY_TICKS;
    if (journal.erasedSectors < (this.untilIdle > 0 ? SPARE_SECTORS : LOW_SECTORS)) journal.eraseSector();
    if (this.trouble) this.soon();
  }

  private eraseForATurn(journal: Journal): void {
    const until = this.clock.now() + ERASING_TURN_MS;
    while (this.isErasing && ((until - this.clock.now()) | 0) > 0) this.isErasing = journal.eraseSector();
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
    const count = changed === CREDITS ? 1 : Math.max(partsOf(saved), stored.length);
    const changes: StoredParts = [];
    for (let part = 0; part < count; part++) {
      if (stored[part] && this.cannotHaveChanged(part)) continue;
      fields.length = 0;
      writePart(fields, saved, part);
      if (!sameWords(fields.words, stored[part], fields.length)) changes[part] = fields.copy();
    }
    this.changed = 0;
    if (count > 1) {
      this.wasOpen = saved.open;
      this.hadTables = saved.tables;
      this.hadSettings = saved.settings;
    }
    return changes.length > 0 ? changes : undefined;
  }

  private cannotHaveChanged(part: number): boolean {
    if (part < FIRST_TABLE_PART) return part === SETTINGS_PART && this.saved.settings === this.hadSettings;
    const table = this.saved.tables[part - FIRST_TABLE_PART];
    if (!table || table === this.saved.open || table === this.wasOpen) return false;
    return table === this.hadTables[part - FIRST_TABLE_PART];
  }

  private noteAllSafe(): void {
    this.creditsUnsaved = false;
    this.failures = 0;
    this.trouble = "";
    this.storedSettings = this.saved.settings;
  }

  private fail(): void {
    this.changed |= ANYTHING;
    if (++this.failures < MOST_FAILURES) return;
    this.pending = false;
    this.trouble = StoreTrouble.unwritable;
  }
}
