/** A browser may refuse its store, or have no room in it. Then `work` gives undefined, and the page goes on without. */
export function inStore<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

/** Gives whatever JSON is under the key, so check it. */
export function loadJson(key: string): unknown {
  return inStore(() => JSON.parse(localStorage.getItem(key) ?? "null")) ?? undefined;
}

/** Returns whether the browser kept it. */
export function saveJson(key: string, value: unknown): boolean {
  const kept = inStore(() => {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  });
  return kept ?? false;
}
