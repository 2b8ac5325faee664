/** The visitor's own choices, kept in the browser. Where it refuses to keep them, they last as long as the page. */
const PREFIX = "rubble-preference.";

/** Whatever JSON is there, so check it. */
export function recall(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The choice still holds on this page.
  }
}
