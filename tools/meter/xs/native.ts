import type { Core } from "../../fake-sdk/loop";
import type { Creation } from "../job";

/** Whom instructions are charged to. The figure for `script` includes `rules`. */
export const Account = Object.freeze({ nobody: 0, script: 1, rules: 2 });

/** What the C in ../native gives to a program. Only on Xtensa are instructions counted, and are there two cores. */
interface Native extends Pick<Core, "now" | "spend" | "stall" | "polled" | "collectGarbage"> {
  print(line: string): void;
  /** A file's bytes, outside the heap. */
  load(name: string): ArrayBuffer;
  exit(): never;

  /** Calls a function with no arguments, and charges it to an account. */
  run(account: number, action: () => void, receiver: unknown): void;
  /** A native function that does what this one does, and charges it to an account. */
  charged<Action extends (...args: never[]) => unknown>(account: number, action: Action): Action;
  /** Prints the label, this core's counts and the integers, and starts the counts again from 0. */
  report(label: string, ...integers: number[]): void;
  /** Only the build for profiling has `profile` and `reportProfile`. */
  profile?(on: boolean): void;
  reportProfile?(): void;

  /** Takes all that is alive now as the baseline, and leaves only this much room above it, and so much to grow by. */
  fitHeap(slots: number, chunkBytes: number, stackSlots: number, moreSlots?: number, moreChunkBytes?: number): void;
  /** The bytes that are alive above the baseline, with slots at a device's size. Asking puts off no collection. */
  liveBytes(): number;
  /** Puts `liveBytes` in the next report, if it may be a new peak. That finds the peak to within 1 KB. It ends the program if RAM has run out. */
  watchHeap(): void;

  /** From here on, what is counted moves its core's clock. Counted code may call `now`, but nothing else that uses the clock. */
  setModel(model: object): void;
  /** The microseconds from `ms` to when the last pixel will have left, or to now if this core has sent none since its last report. */
  microsecondsSince(ms: number): number;
  /** Runs worker.js on the second core. */
  startWorker(): void;
  /** Sends a message to the other core. */
  post(message: unknown): void;
  /** Sleeps until there is a message, which it returns, or until the clock reads `ms`. */
  wait(ms?: number): unknown;

  /** Makes a Poco or a Bitmap that holds these numbers. The rest are Poco's methods. */
  handle(prototype: object, ...numbers: number[]): object;
  readonly begin: unknown;
  readonly fillRectangle: unknown;
  readonly drawGray: unknown;
  readonly end: unknown;
}

declare global {
  const native: Native;
}

/** Gives the machine a board's memory. Call it once the modules have loaded, and before the firmware starts. */
export function fitHeap({ heap, chunk, stack }: Creation): void {
  native.fitHeap(heap.initial, chunk.initial, stack, heap.incremental ?? 0, chunk.incremental ?? 0);
}
