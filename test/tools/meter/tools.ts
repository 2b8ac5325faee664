import { missingTools, type Processor } from "../../../tools/meter/prerequisites";

/** CI installs the tools, so there a missing one is a failure. */
export const lacks = (processor: Processor) => !process.env.CI && missingTools(processor).length > 0;

/** Long enough to fetch and compile XS on a busy machine. */
export const SLOW = { timeout: 900_000 };

export async function all<T>(items: AsyncIterable<T>) {
  const list: T[] = [];
  for await (const item of items) list.push(item);
  return list;
}
