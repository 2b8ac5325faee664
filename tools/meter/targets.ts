import type { Size } from "../../hal/board/panel";
import type { Figures } from "./figures";
import type { Scene } from "./scenes";

/** A scene, and what it measured. */
export interface Result {
  readonly scene: Pick<Scene, "name" | "stage" | "oneGame">;
  readonly figures: Figures;
}

interface Target {
  readonly figure: string;
  readonly limit: number;
  /** The limit is the least that will do, not the most. */
  readonly isFloor?: boolean;
  covers(scene: Result["scene"]): boolean;
  of(figures: Figures): number;
}

const everywhere = (): boolean => true;
const games: Target["covers"] = (scene) => scene.oneGame === true;
const staged: Target["covers"] = (scene) => scene.stage !== undefined;
const full: Target["covers"] = (scene) => scene.stage === "full";
const percent = (count: number, { timedFrames }: Figures): number => +((100 * count) / (timedFrames || 1)).toFixed(3);

const ON_ANY_PANEL: readonly Target[] = [
  { figure: "floatOps", limit: 0, covers: everywhere, of: (it) => it.floatOps },
  { figure: "free RAM, bytes", limit: 20 * 1024, isFloor: true, covers: everywhere, of: (it) => it.freeRam },
  { figure: "whole games: gap between looks, ms", limit: 4, covers: games, of: (it) => it.sampleGapMs },
];

/** Up to 320 x 240. */
const ON_STANDARD_PANELS: readonly Target[] = [
  { figure: "dropped frames", limit: 0, covers: everywhere, of: (it) => it.droppedFrames },
  { figure: "whole games: late frames", limit: 0, covers: games, of: (it) => it.lateFrames },
  { figure: "whole games: median, ms", limit: 5.5, covers: games, of: (it) => it.ms.median },
  { figure: "whole games: rocks waited, %", limit: 1, covers: games, of: (it) => percent(it.rocksWaited, it) },
  { figure: "staged scenes: late, %", limit: 0.5, covers: staged, of: (it) => percent(it.lateFrames, it) },
  { figure: "staged scenes: worst, ms", limit: 25, covers: staged, of: (it) => it.ms.max },
  { figure: "full: median, ms", limit: 12, covers: full, of: (it) => it.ms.median },
];

const ON_LARGE_PANELS: readonly Target[] = [
  { figure: "whole games: dropped frames", limit: 0, covers: games, of: (it) => it.droppedFrames },
  { figure: "whole games: late, %", limit: 0.1, covers: games, of: (it) => percent(it.lateFrames, it) },
];

export interface Verdict {
  readonly figure: string;
  readonly limit: number;
  /** The worst of the scenes that it covers. */
  readonly reached: number;
  readonly scene: string;
  readonly met: boolean;
}

/** One for each of the panel's targets that covers any of the scenes. */
export function verdicts(results: readonly Result[], { width, height }: Size): Verdict[] {
  const targets = [...(width * height > 320 * 240 ? ON_LARGE_PANELS : ON_STANDARD_PANELS), ...ON_ANY_PANEL];
  return targets.flatMap(({ figure, limit, isFloor, covers, of }) => {
    const excess = ({ figures }: Result): number => (isFloor ? limit - of(figures) : of(figures) - limit);
    const [worst] = results.filter((it) => covers(it.scene)).sort((a, b) => excess(b) - excess(a));
    return worst
      ? [{ figure, limit, reached: of(worst.figures), scene: worst.scene.name, met: excess(worst) <= 0 }]
      : [];
  });
}
