// The cabinet's state is a list of numbered parts. An entry holds the parts that have changed, and the latest copy of
// each part is in force. Entries are only ever added to erased flash. docs/formats.md has the layout.

import { SECTOR_BYTES, type Store } from "../../../hal/ports";
import { BODY_AT, FORMAT_AT, isWhole, MARK, seal, SEQUENCE_AT } from "./envelope";

const FORMAT = 3;
/** An entry gives the count of parts in one byte. */
const LAST_PART = 254;
const SECTOR_WORDS = SECTOR_BYTES >> 2;
/** A sector's address is found by a shift, since XS multiplies by 0 in floating point. */
const SECTOR_WORD_BITS = 10;
/** ESP-IDF programs 64 bytes at a time, and takes a second turn for any that lie past the end of a 256-byte page. */
const PIECE_WORDS = 16;
const PAGE_WORDS = 64;
/** A part is copied forward once it is so many sectors old, so that power-on has little to read. */
const COPY_AGE = 3;
/** So many of the newest sectors are never erased. They hold an earlier copy of each part, in case one is damaged. */
const KEPT_SECTORS = 8;
/** A word of erased flash. */
const BLANK = -1;

// A sector's rank, if it holds no entry. The others count from 1, in the order that they were begun.
const JUNK = 0;
const ERASED = -1;
/** An erase has failed. It is left alone until the next power-on. */
const WORN = -2;

/** Parts by their numbers. One that is absent from an entry is unchanged. One that is absent from the journal is unknown. */
export type StoredParts = (Int32Array | undefined)[];

export class Journal {
  /** What the entry that is being written holds. Set it, while it is absent, to begin one. */
  changes: StoredParts | undefined;
  /** The parts as the next power-on would find them. There are none until an entry has been written. */
  readonly parts: StoredParts = [];
  erasedSectors = 0;
  /** Power-on passed over an entry that may have held the latest copy of a part. */
  damaged = false;
  /** A later release has written here. */
  newer = false;
  /** What the very first entry holds, until its sector is erased. */
  readonly firstParts: StoredParts = [];
  /** The rank of the sector that holds each part. */
  private readonly homes: number[] = [];
  private readonly ranks: Int32Array;
  private newestRank = 0;
  private sequence = 0;
  /** Where the next entry goes, and how much of it has been written, in words. */
  private sector: number;
  private at = SECTOR_WORDS;
  private written = 0;
  private entry: Int32Array | undefined;

  /** Throws if the store does. */
  constructor(private readonly store: Store) {
    this.ranks = new Int32Array(store.sectors);
    const used = this.findUsedSectors();
    this.sector = used.at(-1) ?? store.sectors - 1;
    for (const sector of used) this.ranks[sector] = ++this.newestRank;
    if (used.length > 0) this.damaged = !this.readBack(used.reverse());
  }

  get hasSpentSector(): boolean {
    return this.ranks.some((rank) => this.isSpent(rank));
  }

  /** Another copy of a part that has grown old, to be the next `changes`. */
  nextCopy(): StoredParts | undefined {
    for (let part = 0; part < this.homes.length; part++) {
      if (this.homes[part] > this.newestRank - COPY_AGE) continue;
      const copy: StoredParts = [];
      copy[part] = this.parts[part];
      return copy;
    }
    return undefined;
  }

  /** Writes the next piece of the entry. If that fails or it has no room, it is given up, with the rest of its sector. */
  writePiece(): boolean {
    const changes = this.changes as StoredParts;
    this.entry ??= this.makeEntry(changes);
    const { entry } = this;
    const at = this.at + this.written;
    const piece = new Int32Array(
      Math.min(entry.length - this.written, PIECE_WORDS, PAGE_WORDS - (at & (PAGE_WORDS - 1))),
    );
    for (let to = 0, end = piece.length; to < end; to++) piece[to] = entry[this.written++];
    const wrote =
      this.at + entry.length <= SECTOR_WORDS && this.program(((this.sector << SECTOR_WORD_BITS) + at) << 2, piece);
    if (wrote && this.written < entry.length) return true;

    this.entry = this.changes = undefined;
    this.at = wrote ? this.at + entry.length : SECTOR_WORDS;
    if (!wrote) {
      // The flash may hold either copy now. With every part written afresh, no power-on reads back as far as this entry.
      this.parts.fill(undefined);
      return false;
    }
    if (this.ranks[this.sector] === JUNK) this.ranks[this.sector] = ++this.newestRank;
    for (let part = 0; part < changes.length; part++) {
      if (!changes[part]) continue;
      this.parts[part] = changes[part];
      this.homes[part] = this.newestRank;
    }
    return true;
  }

  /** Erases the next sector that holds nothing of use. Returns false if there is none. */
  eraseSector(): boolean {
    for (let sector = this.after(this.sector); sector !== this.sector; sector = this.after(sector)) {
      if (!this.isSpent(this.ranks[sector])) continue;
      this.ranks[sector] = this.erase(sector) ? ERASED : WORN;
      if (this.ranks[sector] === ERASED) this.erasedSectors++;
      return true;
    }
    return false;
  }

  /** Oldest first. */
  private findUsedSectors(): number[] {
    const used: { sector: number; sequence: number }[] = [];
    for (let sector = 0; sector < this.ranks.length; sector++) {
      if (this.store.isErased(sector)) {
        this.ranks[sector] = ERASED;
        this.erasedSectors++;
        continue;
      }
      const words = this.wordsOf(sector);
      let at = words.indexOf(MARK);
      while (at >= 0 && !this.isEntry(words, at)) at = words.indexOf(MARK, at + 1);
      if (at < 0) continue;
      used.push({ sector, sequence: words[at + SEQUENCE_AT] });
      if (words[at + SEQUENCE_AT] === 1) takeParts(words, at, this.firstParts);
    }
    // Sequence numbers wrap, and those in the flash are never far apart.
    return used.sort((a, b) => (a.sequence - b.sequence) | 0).map(({ sector }) => sector);
  }

  /**
   * Reads from the newest entry back, until it has every part. Returns whether none was passed over on the way. Entries
   * are numbered in order, so a damaged one leaves a gap, whichever of its words is wrong.
   */
  private readBack(sectors: readonly number[]): boolean {
    const { parts, homes } = this;
    let isSound = true;
    let expected = 0;
    for (const sector of sectors) {
      const words = this.wordsOf(sector);
      for (let at = words.lastIndexOf(MARK); at >= 0; at = at > 0 ? words.lastIndexOf(MARK, at - 1) : -1) {
        if (!this.isEntry(words, at)) continue;
        const sequence = words[at + SEQUENCE_AT];
        if (parts.length === 0 ? !this.goOnFrom(words, at) : sequence !== expected) isSound = false;
        expected = (sequence - 1) | 0;
        if (!takeParts(words, at, parts)) continue;
        for (let part = 0; part < parts.length; part++) if (parts[part]) homes[part] ||= this.ranks[sector];
        if (!parts.includes(undefined)) return isSound;
      }
    }
    return false;
  }

  /** Takes the newest whole entry. Returns whether no more follows it than a power cut leaves, which is one bad entry. */
  private goOnFrom(words: Int32Array, at: number): boolean {
    const end = endOf(words, at);
    this.at = words[end] === BLANK ? end : SECTOR_WORDS;
    this.sequence = words[at + SEQUENCE_AT];
    this.parts.length = this.homes.length = (words[at + FORMAT_AT] >> 8) & 0xff;
    this.homes.fill(0);
    return !words.includes(MARK, end + 1) && (words[endOf(words, end)] ?? BLANK) === BLANK;
  }

  private isEntry(words: Int32Array, at: number): boolean {
    if (!isWhole(words, at, endOf(words, at))) return false;
    this.newer ||= (words[at + FORMAT_AT] & 0xff) > FORMAT;
    return true;
  }

  private wordsOf(sector: number): Int32Array {
    return new Int32Array(this.store.read(sector * SECTOR_BYTES, SECTOR_BYTES));
  }

  /** Opens a new sector if the entry does not fit this one. */
  private makeEntry(changes: StoredParts): Int32Array {
    let length = BODY_AT + 1;
    for (let part = 0; part < changes.length; part++) length += 1 + (changes[part]?.length ?? -1);
    if (this.at + length > SECTOR_WORDS && this.erasedSectors > 0) this.openSector();

    const entry = new Int32Array(length);
    for (let part = 0, at = BODY_AT; part < changes.length; part++) {
      const words = changes[part];
      if (!words) continue;
      entry[at++] = (part << 16) | words.length;
      for (let from = 0, end = words.length; from < end; from++) entry[at++] = words[from];
    }
    const count = Math.max(changes.length, this.parts.length);
    this.sequence = (this.sequence + 1) | 0;
    seal(entry, (length << 16) | (count << 8) | FORMAT, this.sequence);
    this.written = 0;
    return entry;
  }

  /** The sectors are used in a ring, so that they wear alike. */
  private openSector(): void {
    do this.sector = this.after(this.sector);
    while (this.ranks[this.sector] !== ERASED);
    this.ranks[this.sector] = JUNK;
    this.erasedSectors--;
    this.at = 0;
  }

  private after(sector: number): number {
    return sector + 1 < this.ranks.length ? sector + 1 : 0;
  }

  private isSpent(rank: number): boolean {
    if (rank <= JUNK) return rank === JUNK;
    if (rank > this.newestRank - KEPT_SECTORS) return false;
    // It does not use `includes`, which counts in doubles on XS.
    for (const home of this.homes) if (home === rank) return false;
    return true;
  }

  /** Worn flash fails in silence, so this and `erase` read back what they have done. */
  private program(address: number, piece: Int32Array): boolean {
    try {
      this.store.write(address, piece.buffer as ArrayBuffer);
      return sameWords(piece, new Int32Array(this.store.read(address, piece.length << 2)));
    } catch {
      return false;
    }
  }

  private erase(sector: number): boolean {
    try {
      this.store.erase(sector);
      return this.store.isErased(sector);
    } catch {
      return false;
    }
  }
}

function endOf(words: Int32Array, entryAt: number): number {
  return entryAt + (words[entryAt + FORMAT_AT] >>> 16);
}

/** Gives `parts` those of an entry's parts that it lacks. Returns whether there were any. */
function takeParts(words: Int32Array, entryAt: number, parts: StoredParts): boolean {
  let took = false;
  for (let at = entryAt + BODY_AT, checksumAt = endOf(words, entryAt) - 1, end; at < checksumAt; at = end) {
    const part = words[at] >>> 16;
    end = at + 1 + (words[at] & 0xffff);
    if (part > LAST_PART || parts[part]) continue;
    parts[part] = words.slice(at + 1, end);
    took = true;
  }
  return took;
}

/** Whether `b` is the first `length` words of `a`. */
export function sameWords(a: Int32Array, b: Int32Array | undefined, length = a.length): boolean {
  if (length !== b?.length) return false;
  for (let at = length - 1; at >= 0; at--) if (a[at] !== b[at]) return false;
  return true;
}
