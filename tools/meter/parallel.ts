import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { SingleBar } from "cli-progress";

/** Does the work on every core, and keeps the results in order. Long work may say what share of it is done. */
export async function inParallel<Item, Result>(
  label: string,
  items: readonly Item[],
  work: (item: Item, onProgress: (share: number) => void) => Promise<Result>,
): Promise<Result[]> {
  // It writes to standard error. A terminal shows a bar, and a log gets a line now and then.
  const format = `${label} {bar} {percentage}%`;
  const bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, noTTYOutput: true, notTTYSchedule: 30_000 });
  const shares = items.map(() => 0);
  const workOn = async ([index, item]: [number, Item]): Promise<Result> => {
    const onProgress = (share: number): void => {
      shares[index] = share;
      bar.update(shares.reduce((sum, it) => sum + it));
    };
    return work(item, onProgress).finally(() => onProgress(1));
  };
  const options = { concurrency: availableParallelism(), highWaterMark: items.length };
  bar.start(items.length, 0);
  return Readable.from(items.entries())
    .map(workOn, options)
    .toArray()
    .finally(() => bar.stop());
}
