/** Whom instructions are charged to. The figure for `script` includes `rules`. */
export const Account = Object.freeze({ nobody: 0, script: 1, rules: 2 });

/** What the C in ../native gives to a program. Only on Xtensa are instructions counted. */
interface Native {
  print(line: string): void;
  /** A file's bytes, outside the heap. */
  load(name: string): ArrayBuffer;

  /** Calls a function with no arguments, and charges it to an account. */
  run(account: number, action: () => void, receiver: unknown): void;
  /** Prints the label and the counts, and starts them again from 0. */
  report(label: string): void;
  /** Only the profiling build has these two. */
  profile?(on: boolean): void;
  reportProfile?(): void;

  /** Takes all that is alive now as the baseline, and leaves only this much room above it. */
  fitHeap(slots: number, chunkBytes: number, stackSlots: number): void;
  /** Above the baseline, with slots at a device's size. Asking puts off no collection. */
  liveBytes(): number;
  /** Puts `liveBytes` in the next report, if it may be a new peak. That finds the peak to within 1 KB. */
  watchHeap(): void;
  collectGarbage(): void;

  setProcessor(picosecondsPerInstruction: number): void;
  /** Instructions for a layer and for each of its pixels, at 1 bit and at 4; then the bus's nanoseconds, and its pixels a send. */
  setDisplay(...figures: number[]): void;
  setTape(tape: ArrayBuffer): void;
  /** Modelled time runs on from here, as work is counted. The tape is not read past its limit. */
  setTime(ms: number, tapeLimitMs: number): void;
  /** When the last `schedule` asked to be called. */
  wakeTime(): number;

  /** An object for the stand-ins below to work on. */
  handle(prototype: object, ...numbers: number[]): object;
  readonly now: () => number;
  readonly ignore: () => void;
  readonly schedule: unknown;
  readonly readBank: unknown;
  readonly enqueue: unknown;
  readonly begin: unknown;
  readonly fillRectangle: unknown;
  readonly drawGray: unknown;
  readonly drawMonochrome: unknown;
  readonly end: unknown;
}

declare global {
  const native: Native;
}
