import type { Store } from "../../../ports";

/** A key and its bytes, as text. */
export const FLASH_RECORD = /^([\w.-]{1,15}) ((?:[0-9a-f]{2}){1,8192})$/;

/** A store in memory. It holds its records in hex, as a recording does. */
export class Flash implements Store {
  readonly records: Record<string, string>;

  constructor(records: Readonly<Record<string, string>> = {}) {
    this.records = { ...records };
  }

  read(key: string): ArrayBuffer | undefined {
    const pairs = this.records[key]?.match(/../g);
    return pairs ? Uint8Array.from(pairs, (pair) => parseInt(pair, 16)).buffer : undefined;
  }

  write(key: string, bytes: ArrayBuffer): void {
    this.records[key] = Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
}
