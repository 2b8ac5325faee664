import { Flash } from "../../recording/flash";

const STORE_PREFIX = "rubble.";

/** The flash, in localStorage. `records` holds what has been read or written. It throws when localStorage does. */
export class LocalStore extends Flash {
  override read(key: string): ArrayBuffer | undefined {
    const bytes = new Flash({ [key]: localStorage.getItem(STORE_PREFIX + key) ?? "" }).read(key);
    if (bytes) super.write(key, bytes);
    return bytes;
  }

  override write(key: string, bytes: ArrayBuffer): void {
    super.write(key, bytes);
    localStorage.setItem(STORE_PREFIX + key, this.records[key]);
  }
}
