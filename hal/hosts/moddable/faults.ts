import type Preference from "preference";

const DOMAIN = "rubble.fault";
const KEY = "cause";
const LONGEST_CAUSE = 120;

/** Has this XS machine leave a note in flash before it restarts the cabinet for an uncaught exception. */
export function noteFaults(preference: typeof Preference): void {
  Object.assign(globalThis, {
    abort(status: string, exception: Error | undefined): never {
      // A stack starts with the message, and goes on to the names of the functions.
      const cause = String(exception?.stack ?? exception ?? status).replaceAll(" ()\n", "");
      preference.set(DOMAIN, KEY, cause.slice(0, LONGEST_CAUSE));
      // XS clears the exception before this hook, and on the ESP32 reads its message afterwards. With none there,
      // that read would throw and bring it back here, for ever.
      throw new Error(status);
    },
  });
}

/** Calls `noteFaults`, and returns the note that the last run left, which it deletes. */
export function recordFaults(preference: typeof Preference): string | undefined {
  noteFaults(preference);
  try {
    const note = preference.get(DOMAIN, KEY);
    if (note === undefined) return undefined;
    preference.delete(DOMAIN, KEY);
    return String(note);
  } catch {
    // The cabinet plays on with a failing store, and reports it itself.
    return undefined;
  }
}
