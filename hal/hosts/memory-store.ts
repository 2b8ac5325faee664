import { load } from "../../src/cabinet/storage/load";
import { RECORD_KEYS, writeRecord } from "../../src/cabinet/storage/records";
import { SECTOR_BYTES, type Store } from "../ports";

/** Records in hex, by their keys. */
export type Records = Readonly<Record<string, string>>;

/** Flash of the size of a board's journal. As on the chip, a write can only clear bits. */
export class MemoryFlash implements Store {
  readonly sectors: number = 64;
  /** The sectors that are not erased, by number. */
  readonly written = new Map<number, Uint8Array>();

  constructor(public records: Records = {}) {}

  read(address: number, length: number): ArrayBuffer {
    const start = address % SECTOR_BYTES;
    return this.bytesAt(address).slice(start, start + length).buffer;
  }

  write(address: number, bytes: ArrayBuffer): void {
    const start = address % SECTOR_BYTES;
    const sector = this.bytesAt(address);
    new Uint8Array(bytes).forEach((byte, at) => (sector[start + at] &= byte));
    this.written.set(Math.floor(address / SECTOR_BYTES), sector);
  }

  erase(sector: number): void {
    this.written.delete(sector);
  }

  isErased(sector: number): boolean {
    return this.written.get(sector)?.every((byte) => byte === 0xff) ?? true;
  }

  readRecord(key: string): ArrayBuffer | undefined {
    return this.records[key] ? fromHex(this.records[key]) : undefined;
  }

  private bytesAt(address: number): Uint8Array {
    return this.written.get(Math.floor(address / SECTOR_BYTES)) ?? new Uint8Array(SECTOR_BYTES).fill(0xff);
  }
}

/**
 * The store of a host that has no flash. Each run takes over `records` into an empty journal. From then on `records`
 * follows what a power-on would find there, so it is all that has to be kept.
 */
export class MemoryStore extends MemoryFlash {
  /** What `records` holds, as this release would write it. Empty if they are damaged. */
  private held: string | undefined;

  /** Once the journal has begun, the records only follow it, so they are no news to a power-on. */
  override readRecord(key: string): ArrayBuffer | undefined {
    return this.written.size === 0 ? super.readRecord(key) : undefined;
  }

  override write(address: number, bytes: ArrayBuffer): void {
    if (this.held === undefined) {
      const { saved, damaged } = load(this);
      this.held = damaged ? "" : toHex(writeRecord(saved));
    }
    super.write(address, bytes);
    const { saved, journal } = load(this);
    const record = toHex(writeRecord(saved));
    if (journal?.parts.length && record !== this.held) this.hold(record);
  }

  /** Makes this record, in hex, the one in force. */
  hold(record: string): void {
    const records = { ...this.records, ...twoCopiesOf(record) };
    this.keep?.(records);
    this.records = records;
    this.held = record;
  }

  /** Puts them where they will outlast this run. If it throws, the write has failed. */
  keep?(records: Records): void;
}

/** With two copies, damage to either loses nothing. */
export function twoCopiesOf(record: string): Records {
  return Object.fromEntries(RECORD_KEYS.map((key) => [key, record]));
}

export function toHex(bytes: ArrayBuffer): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function fromHex(hex: string): ArrayBuffer {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16)).buffer;
}
