export interface Clock {
  /** Whole milliseconds as an int32, which wraps after 24.9 days: compare two by `(a - b) | 0`. */
  now(): number;
}

export interface System {
  /** Where this run's random numbers start. */
  readonly seed: number;
  /** The exception or hang that ended the last run. Absent after a power-on. */
  readonly restartCause: string | undefined;
  /** Hardware that is missing or has failed, in capitals and 30 characters at most. Replaced, never edited. */
  readonly problems: readonly string[];
  /** Bytes, where the build can tell. */
  freeMemory(): number | undefined;
  collectGarbage(): void;
}
