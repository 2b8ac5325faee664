/** How much of a board the checks have found that games take. */

export interface Share {
  readonly used: number;
  readonly room: number;
}

/** The most that one game took in the trial. */
export interface GameUsage {
  /** Bytes. */
  readonly memory: Share;
  /** Slots. */
  readonly stack: Share;
  /** Milliseconds of the game's own code. */
  readonly tick: Share;
}

export interface Usage {
  readonly games: readonly GameUsage[];
  /** Bytes of flash, for all the games together. */
  readonly app: Share;
  readonly looks: Share;
}

export function kilobytes(bytes: number): string {
  return `${Math.round(bytes / 1024).toLocaleString("en")} KB`;
}

export function describeUsage({ games: [{ memory, stack, tick }], app, looks }: Usage): string {
  const row = (what: string, { used, room }: Share, amount: (it: number) => string): string =>
    `  ${what.padEnd(28)}${amount(used).padStart(9)} of ${amount(room)}`;
  return [
    "On a board it would take about:",
    row("memory, at its peak", memory, kilobytes),
    row("stack, at its deepest", stack, (it) => `${it} slots`),
    row("time, in its longest tick", tick, (it) => `${+it.toFixed(1)} ms`),
    row("flash, for code and sounds", app, kilobytes),
    row("flash, for looks", looks, kilobytes),
  ].join("\n");
}
