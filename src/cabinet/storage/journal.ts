// The cabinet's state is a list of numbered parts. An entry holds the parts that have changed, and the latest copy of
// each part is in force. Entries are only ever added to erased flash. docs/storage.md has the layout.

import { SECTOR_BYTES, type Store } from "../../../hal/ports";
import { BODY_AT, FORMAT_AT, isWhole, MARK, seal, SEQUENCE_AT } from "./envelope";

const FORMAT = 3;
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
  /** Power-on passed over the latest copy of some part. */
  damaged = false;
  /** A later release has written here. */
  newer = false;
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
    for (const sector of used.reverse()) if (sector === this.sector || this.lacksParts) this.readSector(sector);
    this.damaged ||= this.lacksParts;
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
      least(least(entry.length - this.written, PIECE_WORDS), PAGE_WORDS - (at & (PAGE_WORDS - 1))),
    );
    for (let to = 0, end = piece.length; to < end; to++) piece[to] = entry[this.written++];
    const wrote =
      this.at + entry.length <= SECTOR_WORDS && this.program(((this.sector << SECTOR_WORD_BITS) + at) << 2, piece);
    if (wrote && this.written < entry.length) return true;

    this.entry = this.changes = undefined;
    this.at = wrote ? this.at + entry.length : SECTOR_WORDS;
    if (wrote && this.ranks[this.sector] === JUNK) this.ranks[this.sector] = ++this.newestRank;
    for (let part = 0; part < changes.length; part++) {
      if (!changes[part]) continue;
      // After a failure the flash may hold either copy.
      this.parts[part] = wrote ? changes[part] : undefined;
      if (wrote) this.homes[part] = this.newestRank;
    }
    return wrote;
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

  private get lacksParts(): boolean {
    return this.parts.includes(undefined);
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
      while (at >= 0 && !this.entryAt(words, at)) at = words.indexOf(MARK, at + 1);
      if (at >= 0) used.push({ sector, sequence: words[at + SEQUENCE_AT] });
    }
    return used.sort((a, b) => a.sequence - b.sequence).map(({ sector }) => sector);
  }

  /** From its last entry back. Only those that have something to add are checked, which saves most of the time. */
  private readSector(sector: number): void {
    const words = this.wordsOf(sector);
    let last = true;
    for (let at = SECTOR_WORDS; at > 0 && (at = words.lastIndexOf(MARK, at - 1)) >= 0; last = false) {
      if (this.parts.length > 0 && !this.addsParts(words, at)) continue;
      const entry = this.entryAt(words, at);
      // A power cut or a failed write leaves a bad entry too, but then none follows it.
      if (!entry) this.damaged ||= !last;
      else {
        if (this.parts.length === 0) this.goOnFrom(entry, words[at + entry.length] === -1 ? at : SECTOR_WORDS);
        this.takeParts(entry, this.ranks[sector]);
      }
    }
  }

  private goOnFrom(entry: Int32Array, at: number): void {
    this.at = at + entry.length;
    this.sequence = entry[SEQUENCE_AT];
    this.parts.length = this.homes.length = (entry[FORMAT_AT] >> 8) & 0xff;
    this.homes.fill(0);
  }

  private addsParts(words: Int32Array, start: number): boolean {
    const end = start + (words[start + FORMAT_AT] >> 16) - 1;
    for (let at = start + BODY_AT; at < end && at < SECTOR_WORDS; at += 1 + (words[at] & 0xffff)) {
      if (!this.parts[words[at] >> 16]) return true;
    }
    return false;
  }

  private takeParts(entry: Int32Array, rank: number): void {
    for (let at = BODY_AT, end; at < entry.length - 1; at = end) {
      const part = entry[at] >>> 16;
      end = at + 1 + (entry[at] & 0xffff);
      if (part >= this.parts.length || this.parts[part]) continue;
      this.parts[part] = entry.slice(at + 1, end);
      this.homes[part] = rank;
    }
  }

  private entryAt(words: Int32Array, at: number): Int32Array | undefined {
    const entry = words.subarray(at, at + (words[at + FORMAT_AT] >>> 16));
    if (!isWhole(entry)) return undefined;
    this.newer ||= (entry[FORMAT_AT] & 0xff) > FORMAT;
    return entry;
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
    const count = changes.length > this.parts.length ? changes.length : this.parts.length;
    seal(entry, (length << 16) | (count << 8) | FORMAT, ++this.sequence);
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

/** Whether `b` is the first `length` words of `a`. */
export function sameWords(a: Int32Array, b: Int32Array | undefined, length = a.length): boolean {
  if (length !== b?.length) return false;
  for (let at = length - 1; at >= 0; at--) if (a[at] !== b[at]) return false;
  return true;
}

function least(a: number, b: number): number {
  return a < b ? a : b;
}
