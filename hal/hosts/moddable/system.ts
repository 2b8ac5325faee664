import Debug from "debug";
import Time from "time";
import type { System } from "../../ports";

export class ModdableSystem implements System {
  problems: readonly string[] = [];
  // The ESP32's Math.random comes from its hardware. The simulator's starts the same each time, but its clock does not.
  readonly seed = ((Math.random() * 0x7fffffff) ^ Time.ticks) & 0x7fffffff;

  constructor(
    readonly restartCause: string | undefined,
    readonly freeMemory: System["freeMemory"] = () => undefined,
  ) {}

  /** Adds a problem to the list, or takes it off. */
  report(problem: string, present: boolean): void {
    if (this.problems.includes(problem) === present) return;
    this.problems = present ? [...this.problems, problem] : this.problems.filter((it) => it !== problem);
  }

  collectGarbage(): void {
    Debug.gc();
  }
}
