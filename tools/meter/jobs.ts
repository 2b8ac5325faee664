import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";

/** Does the work on every core and keeps the results in order. A terminal shows a bar; a log gets a line now and then. */
export async function inParallel<Item, Result>(
  label: string,
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const bar = new SingleBar({
    format: `${label} {bar} {value}/{total}`,
    barsize: 24,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 15_000,
  });
  const results: Result[] = [];
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < items.length) {
      const index = next++;
      results[index] = await work(items[index]);
      bar.increment();
    }
  };
  bar.start(items.length, 0);
  try {
    await Promise.all(Array.from({ length: availableParallelism() }, worker));
  } finally {
    next = items.length;
    bar.stop();
  }
  return results;
}
