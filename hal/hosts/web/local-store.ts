import { KEYS } from "../../../src/cabinet/storage/records";
import { Flash } from "../virtual/recording/flash";

/** The flash, in localStorage. `records` holds what has been read or written. It throws when localStorage does. */
export class LocalStore extends Flash {
  /** While this is false the store is `records` alone. */
  private connected: boolean;

  /** Given `records`, it starts from them, and leaves localStorage alone until `flush`. */
  constructor(
    private readonly prefix: string,
    records?: Readonly<Record<string, string>>,
  ) {
    super(records);
    this.connected = !records;
  }

  override read(key: string): ArrayBuffer | undefined {
    const kept = this.connected && !this.records[key] && localStorage.getItem(this.prefix + key);
    const bytes = kept && new Flash({ [key]: kept }).read(key);
    if (bytes) super.write(key, bytes);
    return super.read(key);
  }

  override write(key: string, bytes: ArrayBuffer): void {
    super.write(key, bytes);
    if (this.connected) localStorage.setItem(this.prefix + key, this.records[key]);
  }

  /** Puts every record in localStorage, which another page may have emptied. */
  flush(): void {
    // A record that this store has yet to write could pass for its latest.
    if (!this.connected) for (const key of KEYS) localStorage.removeItem(this.prefix + key);
    this.connected = true;
    for (const [key, hex] of Object.entries(this.records)) localStorage.setItem(this.prefix + key, hex);
  }
}
