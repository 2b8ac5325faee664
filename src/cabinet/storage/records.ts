import type { Store } from "../../../hal/ports";
import type { Settings } from "../settings";
import { BODY_AT, FORMAT_AT, isLater, LAST_SEQUENCE, seal, SEQUENCE_AT, unseal } from "./envelope";
import { decode, encode, FORMAT } from "./format";
import { Saved } from "./saved";

export const KEYS = Object.freeze(["record0", "record1"]);
const READ_TRIES = 3;

export const StoreTrouble = Object.freeze({
  newer: "NEWER SAVED DATA: NOT SAVING",
  unreadable: "STORE UNREADABLE: NOT SAVING",
  unwritable: "STORE FAILING: CANNOT SAVE",
});

/**
 * Two records, written in turn, so that the one in force is never the one being erased. A record of an older format
 * needs no step of its own: it stays in force until the first save has been written beside it.
 */
export class Records {
  /** One of `StoreTrouble`, or empty. */
  trouble = "";
  /** What the latest whole record held at power-on. The cabinet works on it, and `write` writes it back. */
  readonly saved: Saved;
  /** There were records, and none was whole. */
  readonly lost: boolean;
  /** Those that the next power-on would find. */
  storedSettings: Settings;
  /** A record that cannot be read or understood may be the only copy of the scores, so nothing is written. */
  private locked = false;
  private sequence = 0;
  /** Which of the keys is not in force. */
  private spare = 0;
  /** Absent while the store may hold anything: it is damaged, or a write has failed. */
  private inForce: Int32Array | undefined;

  constructor(private readonly store: Store) {
    let latest: Saved | undefined;
    let damaged = false;
    for (let slot = 0; slot < KEYS.length; slot++) {
      const bytes = this.read(KEYS[slot]);
      if (!bytes) continue;
      const words = unseal(bytes);
      if (words && words[FORMAT_AT] > FORMAT) this.lock(StoreTrouble.newer);
      const saved = words && decode(words);
      if (!words || !saved) damaged = true;
      else if (!latest || isLater(words[SEQUENCE_AT], this.sequence)) {
        latest = saved;
        this.sequence = words[SEQUENCE_AT] & LAST_SEQUENCE;
        this.spare = 1 - slot;
      }
    }
    this.lost = damaged && !latest && !this.locked;
    this.saved = latest ?? new Saved();
    this.storedSettings = this.saved.settings;
    if (!this.lost) this.inForce = encode(this.saved);
  }

  /** Writes, if anything has changed. Returns whether the store now holds all that `saved` does. */
  write(): boolean {
    if (this.locked) return false;
    const words = encode(this.saved);
    if (this.inForce && same(words, this.inForce, BODY_AT, words.length - 1)) return true;

    seal(words, FORMAT, (this.sequence + 1) & LAST_SEQUENCE);
    const safe = this.putInSpare(words);
    this.trouble = safe ? "" : StoreTrouble.unwritable;
    this.inForce = safe ? words : undefined;
    if (safe) {
      this.sequence = words[SEQUENCE_AT];
      this.spare = 1 - this.spare;
      this.storedSettings = this.saved.settings;
    }
    return safe;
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

  /** Reads the write back: after one that failed in silence, the next would erase the only good record. */
  private putInSpare(words: Int32Array): boolean {
    const key = KEYS[this.spare];
    try {
      this.store.write(key, words.buffer as ArrayBuffer);
      const bytes = this.store.read(key);
      return bytes !== undefined && same(words, new Int32Array(bytes), 0, words.length);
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
  if (a.length !== b.length) return false;
  for (let at = from; at < to; at++) if (a[at] !== b[at]) return false;
  return true;
}
