import type Preference from "preference";
import type { Store } from "../../ports";

const DOMAIN = "rubble";

/** The SDK's module is handed in, because the Linux one opens a file as it loads and so cannot be preloaded. */
export class PreferenceStore implements Store {
  constructor(private readonly preference: typeof Preference) {}

  read(key: string): ArrayBuffer | undefined {
    const value = this.preference.get(DOMAIN, key);
    return typeof value === "object" ? value : undefined;
  }

  write(key: string, bytes: ArrayBuffer): void {
    this.preference.set(DOMAIN, key, bytes);
  }
}
