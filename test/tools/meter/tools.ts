import { missingTools, type Target } from "../../../tools/meter/prerequisites";

/** CI installs the tools, so there a missing one is a failure. */
export const lacks = (target: Target) => !process.env.CI && missingTools(target).length > 0;

/** Long enough to fetch and compile XS on a busy machine. */
export const SLOW = { timeout: 900_000 };

export async function all<T>(items: AsyncIterable<T>) {
  const list: T[] = [];
  for await (const item of items) list.push(item);
  return list;
}
