import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";

/** On standard error. A terminal shows a bar, and a log gets a line now and then. */
export function progressBar(label: string): SingleBar {
  const format = `${label} {bar} {percentage}%`;
  return new SingleBar({ format, barsize: 24, clearOnComplete: true, noTTYOutput: true, notTTYSchedule: 30_000 });
}

/** Does the work on every core, and keeps the results in order. Long work may say what share of it is done. */
export async function inParallel<Item, Result>(
  label: string,
  items: readonly Item[],
  work: (item: Item, onProgress: (share: number) => void) => Promise<Result>,
): Promise<Result[]> {
  const bar = progressBar(label);
  const results: Result[] = [];
  const shares = items.map(() => 0);
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < items.length) {
      const index = next++;
      const onProgress = (share: number): void => {
        shares[index] = share;
        bar.update(shares.reduce((sum, it) => sum + it));
      };
      results[index] = await work(items[index], onProgress);
      onProgress(1);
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
