import type { Size } from "../../hal/board/board";
import { type Figures, sum } from "./figures";
import type { Scene } from "./scenes";

/** A scene, and what it measured. */
export interface Result {
  readonly scene: Scene;
  readonly figures: Figures;
}

interface Target {
  readonly figure: string;
  readonly limit: number;
  /** The limit is the least that will do, not the most. */
  readonly isFloor?: boolean;
  /** `of` counts frames, and the limit is a percentage: of each scene's frames, or of all of them together. */
  readonly percentOf?: "each" | "all";
  covers(scene: Scene): boolean;
  /** `plain` is the same scene without its still sprites. */
  of(figures: Figures, plain: Figures): number;
}

const everywhere = (): boolean => true;
const stills: Target["covers"] = (scene) => scene.stillsOver !== undefined;
const games: Target["covers"] = (scene) => scene.oneGame === true && !stills(scene);
const unstaged: Target["covers"] = (scene) => scene.stage === undefined && !stills(scene);
const rivals: Target["covers"] = (scene) => games(scene) && scene.recording.settings.game === "rivals";
const soloGames: Target["covers"] = (scene) => games(scene) && !rivals(scene);
const splits: Target["covers"] = (scene) => scene.stage === "splits";
const staged: Target["covers"] = (scene) => scene.stage !== undefined && !splits(scene);
const full: Target["covers"] = (scene) => scene.stage === "full";
const late: Target["of"] = (it) => it.lateFrames;
const dropped: Target["of"] = (it) => it.droppedFrames;
const busy = (it: Figures): number => it.cores[1].busyMs.mean;
const waited: Target["of"] = (it) => it.driftersWaited;

const ON_ANY_PANEL: readonly Target[] = [
  { figure: "floatOps", limit: 0, covers: everywhere, of: (it) => it.floatOps },
  {
    figure: "free RAM, bytes",
    limit: 20 * 1024,
    isFloor: true,
    covers: (scene) => !stills(scene),
    of: (it) => it.freeRam,
  },
  { figure: "whole games: gap between polls, ms", limit: 7, covers: unstaged, of: (it) => it.sampleGapMs },
];

/** Up to 320 x 240. */
const ON_STANDARD_PANELS: readonly Target[] = [
  { figure: "dropped frames", limit: 0, covers: everywhere, of: dropped },
  { figure: "whole games: late frames", limit: 0, covers: soloGames, of: late },
  { figure: "whole games: drifters waited, %", limit: 1, percentOf: "all", covers: soloGames, of: waited },
  { figure: "Rivals: late, %", limit: 0.01, percentOf: "all", covers: rivals, of: late },
  { figure: "staged scenes: late, %", limit: 0.5, percentOf: "each", covers: staged, of: late },
  { figure: "staged scenes: worst, ms", limit: 40, covers: staged, of: (it) => it.ms.max },
  {
    figure: "splits: late frames but a volley's",
    limit: 0,
    covers: splits,
    of: (it) => it.lateFrames - it.lateVolleys,
  },
  { figure: "splits: worst, ms", limit: 25, covers: splits, of: (it) => it.ms.max },
  { figure: "full: core 0 busy, ms", limit: 4.5, covers: full, of: (it) => it.cores[0].busyMs.mean },
  { figure: "full: core 1 busy, ms", limit: 10, covers: full, of: busy },
  { figure: "full: drifters waited, %", limit: 10, percentOf: "each", covers: full, of: waited },
  {
    figure: "120 still sprites: more on core 1, ms",
    limit: 0.5,
    covers: stills,
    of: (it, plain) => +(busy(it) - busy(plain)).toFixed(2),
  },
  { figure: "drifters: out of place, pixels", limit: 2, covers: everywhere, of: (it) => it.pixelsOut },
  { figure: "drifters: late to appear, frames", limit: 3, covers: everywhere, of: (it) => it.framesUnseen },
];

/** For a standard panel, with every instruction a third slower. */
const ON_A_SLOWER_CHIP: readonly Target[] = [
  { figure: "dropped frames", limit: 0, covers: everywhere, of: dropped },
  { figure: "whole games: late, %", limit: 0.005, percentOf: "all", covers: soloGames, of: late },
  { figure: "full: late, %", limit: 0.15, percentOf: "each", covers: full, of: late },
  { figure: "drifters: out of place, pixels", limit: 6, covers: everywhere, of: (it) => it.pixelsOut },
  { figure: "drifters: late to appear, frames", limit: 8, covers: everywhere, of: (it) => it.framesUnseen },
];

const ON_LARGE_PANELS: readonly Target[] = [
  { figure: "whole games: dropped frames", limit: 0, covers: games, of: dropped },
  { figure: "whole games: late, %", limit: 0.01, percentOf: "all", covers: games, of: late },
];

export interface Outcome extends Pick<Target, "figure" | "limit"> {
  /** On the worst of the scenes that it covers, or over all of them. */
  readonly reached: number;
  readonly scene: string;
  readonly met: boolean;
}

/** One for each of the targets for this panel and chip that covers any of the scenes. */
export function outcomes(results: readonly Result[], { width, height }: Size, slower = 0): Outcome[] {
  const isLarge = width * height > 320 * 240;
  const usual = [...(isLarge ? ON_LARGE_PANELS : ON_STANDARD_PANELS), ...ON_ANY_PANEL];
  const targets = slower === 0 ? usual : isLarge ? [] : ON_A_SLOWER_CHIP;
  const pairs = results.flatMap((it) => {
    const plain = results.find(({ scene }) => scene.name === (it.scene.stillsOver ?? it.scene.name));
    return plain ? { ...it, plain: plain.figures } : [];
  });
  return targets.flatMap((target) => {
    const covered = pairs.filter((it) => target.covers(it.scene));
    if (covered.length === 0) return [];
    const groups = target.percentOf === "all" ? [covered] : covered.map((it) => [it]);
    const worstFirst = (a: Outcome, b: Outcome): number => (target.isFloor ? 1 : -1) * (a.reached - b.reached);
    return groups.map((group) => outcomeOf(group, target)).sort(worstFirst)[0];
  });
}

function outcomeOf(
  group: readonly (Result & { plain: Figures })[],
  { figure, limit, isFloor, percentOf, of }: Target,
): Outcome {
  const total = sum(group.map((it) => of(it.figures, it.plain)));
  const frames = sum(group.map((it) => it.figures.timedFrames));
  const reached = percentOf ? +((100 * total) / (frames || 1)).toFixed(4) : total;
  const scene = group.length > 1 ? `${group.length} scenes` : group[0].scene.name;
  return { figure, limit, reached, scene, met: isFloor ? reached >= limit : reached <= limit };
}
