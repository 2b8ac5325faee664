import type { Figures } from "./figures";
import { FRAME_MS } from "./frame";
import { SCENES } from "./scenes";

export interface Target {
  readonly figure: string;
  readonly limit: number;
  /** Where it applies. */
  covers(name: string): boolean;
  of(figures: Figures): number;
}

const onFull = (name: string): boolean => name === "full";
const onGames = (name: string): boolean => SCENES.some((scene) => scene.name === name && scene.oneGame);
const everywhere = (): boolean => true;

export const TARGETS: readonly Target[] = [
  { figure: "rules, median on full", limit: 200_000, covers: onFull, of: (it) => it.rules.median },
  { figure: "script, median on full", limit: 470_000, covers: onFull, of: (it) => it.script.median },
  { figure: "ms, worst frame", limit: FRAME_MS, covers: everywhere, of: (it) => it.ms.max },
  { figure: "ms, median of a whole game", limit: 8.3, covers: onGames, of: (it) => it.ms.median },
  { figure: "floatOps", limit: 0, covers: everywhere, of: (it) => it.floatOps },
  { figure: "heapBytes", limit: 64 * 1024, covers: everywhere, of: (it) => it.heapBytes },
];

export interface Verdict {
  readonly figure: string;
  readonly limit: number;
  /** The worst of the scenes that it covers. */
  readonly reached: number;
  readonly scene: string;
  readonly met: boolean;
}

/** One for each target that covers any of the scenes. */
export function verdicts(scenes: readonly Figures[]): Verdict[] {
  return TARGETS.flatMap(({ figure, limit, covers, of }) => {
    const [worst] = scenes.filter((it) => covers(it.name)).sort((a, b) => of(b) - of(a));
    return worst ? [{ figure, limit, reached: of(worst), scene: worst.name, met: of(worst) <= limit }] : [];
  });
}
