/** Folds one int32 into a running hash. */
export function fold(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, -1640531535);
  return mixed ^ ((mixed >> 15) & 0x1ffff);
}

/**
 * Folds in every number and boolean that an object holds, except those in `ignored`.
 * No object lists its own state, so none can forget a field.
 */
export function foldFields(hash: number, object: object, ignored: readonly string[] = []): number {
  for (const name of Object.keys(object)) {
    const value: unknown = object[name as keyof object];
    if (typeof value !== "number" && typeof value !== "boolean") continue;
    if (!ignored.includes(name)) hash = fold(~hash, Number(value));
  }
  return hash;
}
