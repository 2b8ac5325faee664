/** What one core has done between two reports, in the order that `native.report` prints it. */
export const COUNTS = [
  // Instructions. Rules and the collector are parts of script.
  "script",
  "rules",
  "floatOps",
  "collections",
  "collector",
  // These two are modelled.
  "misses",
  "busyUs",
  "rectangles",
  "pixels",
  // Of the masks drawn in those rectangles.
  "maskPixels",
  // Between two polls of the switches.
  "longestGapUs",
  // 0 unless the live objects were counted.
  "liveBytes",
  // The size of the heap and the stack, in use or not.
  "reservedBytes",
] as const;

export type Counts = { readonly [Count in (typeof COUNTS)[number]]: number };

export const NO_COUNTS = countsOf([]);

export interface Report {
  readonly label: string;
  readonly counts: Counts;
  /** What the program gave after the label. */
  readonly numbers: readonly number[];
}

export function parseReport(line: string): Report {
  const [label, ...words] = line.split(" ");
  const numbers = words.map(Number);
  return { label, counts: countsOf(numbers), numbers: numbers.slice(COUNTS.length) };
}

function countsOf(numbers: readonly number[]): Counts {
  return Object.fromEntries(COUNTS.map((name, index) => [name, numbers[index] ?? 0])) as Counts;
}
