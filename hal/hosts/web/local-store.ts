import { RECORD_KEYS } from "../../../src/cabinet/storage/records";
import { fromHex, MemoryStore, type Records, toHex } from "../memory-store";

/** Keeps the records in localStorage. `records` holds what has been read or written. It throws when localStorage does. */
export class LocalStore extends MemoryStore {
  /** While this is false the store is `records` alone. */
  private connected: boolean;

  /** Given `records`, it starts from them, and leaves localStorage alone until `flush`. */
  constructor(
    private readonly prefix: string,
    records?: Records,
  ) {
    super(records);
    this.connected = !records;
  }

  override readRecord(key: string): ArrayBuffer | undefined {
    const kept = this.connected && !this.records[key] && localStorage.getItem(this.prefix + key);
    // Whatever is there, a recording must be able to hold it.
    if (kept) this.records = { ...this.records, [key]: toHex(fromHex(kept)) };
    return super.readRecord(key);
  }

  override keep(records: Records): void {
    if (!this.connected) return;
    for (const key of RECORD_KEYS) {
      if (records[key]) localStorage.setItem(this.prefix + key, records[key]);
      else localStorage.removeItem(this.prefix + key);
    }
  }

  /** Puts the records in localStorage, which another page may have emptied. */
  flush(): void {
    this.connected = true;
    this.keep(this.records);
  }
}
