import type { Store } from "../../../hal/ports";
import { BODY_AT, FORMAT_AT, isLater, LAST_SEQUENCE, seal, SEQUENCE_AT, unseal } from "./envelope";
import { decode, encode, FORMAT, RECORD_WORDS, SeldomChanged } from "./format";
import { Saved } from "./saved";

export const KEYS = Object.freeze(["record0", "record1"]);
const READ_TRIES = 3;

export const StoreTrouble = Object.freeze({
  newer: "NEWER SAVED DATA: NOT SAVING",
  unreadable: "STORE UNREADABLE: NOT SAVING",
  unwritable: "STORE FAILING: CANNOT SAVE",
});

/** Two records, written in turn, so that the one in force is never the one being erased. */
export class Records {
  /** What the latest whole record held at power-on. The cabinet works on it, and `write` writes it back. */
  readonly saved: Saved;
  /** There were records, and none was whole. */
  readonly lost: boolean;
  /** One of `StoreTrouble`, or empty. */
  trouble = "";
  /** A record that cannot be read or understood may be the only copy of the scores, so nothing is written. */
  private locked = false;
  private sequence = 0;
  /** Which of the keys is not in force. */
  private spare = 0;
  private inForce: Int32Array;
  /** What the last write tried to put in the spare key, until that is checked. */
  private written: Int32Array | undefined;
  private seldomChanged: SeldomChanged;

  constructor(private readonly store: Store) {
    let latest: Saved | undefined;
    let damaged = false;
    for (let slot = 0; slot < KEYS.length; slot++) {
      const bytes = this.read(KEYS[slot]);
      if (!bytes) continue;
      const words = unseal(bytes);
      if (words && words[FORMAT_AT] > FORMAT) this.lock(StoreTrouble.newer);
      const saved = words?.[FORMAT_AT] === FORMAT ? decode(words) : undefined;
      if (!words || !saved) damaged = true;
      else if (!latest || isLater(words[SEQUENCE_AT], this.sequence)) {
        latest = saved;
        this.sequence = words[SEQUENCE_AT] & LAST_SEQUENCE;
        this.spare = 1 - slot;
      }
    }
    this.lost = damaged && !latest && !this.locked;
    this.saved = latest ?? new Saved();
    this.seldomChanged = new SeldomChanged(this.saved);
    this.inForce = encode(this.saved, this.seldomChanged);
  }

  /** Writes, if anything has changed. The record is safe from now if the store is sound: `check` finds out. */
  write(): void {
    if (this.locked) return;
    this.check();
    this.seldomChanged = this.seldomChanged.updated(this.saved);
    const words = encode(this.saved, this.seldomChanged);
    // After a failure the spare key may hold anything, even a whole record, so it is written in any case.
    if (!this.trouble && same(words, this.inForce, BODY_AT, RECORD_WORDS - 1)) return;

    seal(words, FORMAT, (this.sequence + 1) & LAST_SEQUENCE);
    try {
      this.store.write(KEYS[this.spare], words.buffer as ArrayBuffer);
      this.written = words;
    } catch {
      this.trouble = StoreTrouble.unwritable;
    }
  }

  /**
   * Reads the last write back: after one that failed in silence, the next would erase the only good record. Returns
   * false if the store failed and it is worth trying again.
   */
  check(): boolean {
    const words = this.written;
    this.written = undefined;
    if (words) this.trouble = this.spareHolds(words) ? "" : StoreTrouble.unwritable;
    if (words && !this.trouble) {
      this.inForce = words;
      this.sequence = words[SEQUENCE_AT];
      this.spare = 1 - this.spare;
    }
    return this.trouble !== StoreTrouble.unwritable;
  }

  private read(key: string): ArrayBuffer | undefined {
    for (let tries = 1; ; tries++) {
      try {
        return this.store.read(key);
      } catch {
        if (tries < READ_TRIES) continue;
        this.lock(StoreTrouble.unreadable);
        return undefined;
      }
    }
  }

  private spareHolds(words: Int32Array): boolean {
    try {
      const bytes = this.store.read(KEYS[this.spare]);
      return bytes?.byteLength === RECORD_WORDS * 4 && same(words, new Int32Array(bytes), 0, RECORD_WORDS);
    } catch {
      return false;
    }
  }

  private lock(trouble: string): void {
    this.locked = true;
    this.trouble = trouble;
  }
}

function same(a: Int32Array, b: Int32Array, from: number, to: number): boolean {
  for (let at = from; at < to; at++) if (a[at] !== b[at]) return false;
  return true;
}
