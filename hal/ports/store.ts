/** Flash, by key of at most 15 characters. Both calls may throw, and a write may stall everything for 200 ms. */
export interface Store {
  read(key: string): ArrayBuffer | undefined;
  /** Erases the key and then writes it, so a power cut can lose the old value as well as the new. */
  write(key: string, bytes: ArrayBuffer): void;
}
