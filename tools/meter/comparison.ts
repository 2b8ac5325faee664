/** What the indexed mix and the changed rectangles save, against all pairs and a full redraw. */
import { type Figures, figuresOf, percentile } from "./figures";
import { inParallel } from "./jobs";
import { measure, measureCrowd } from "./measure";
import type { Engine } from "./run";
import type { Scene } from "./scenes";
import { MOST_ROCKS } from "../../src/game/asteroid";

export interface Comparison {
  readonly baseline: Figures;
  /** The baseline's medians over ours, on the same frames of the same game. */
  readonly ratios: { readonly rules: number; readonly script: number; readonly busMs: number; readonly ms: number };
  /** Median instructions of the rules. */
  readonly growth: readonly { readonly rocks: number; readonly rules: number; readonly allPairs: number }[];
}

const CROWDS = [10, 5, 2, 1];
const CROWD_TICKS = 30;

export async function compare(engine: Engine, full: Scene, ours: Figures): Promise<Comparison> {
  const crowd = async (times: number, baseline: boolean): Promise<number> => {
    const frames = await measureCrowd(engine, times, CROWD_TICKS, baseline);
    return percentile(
      frames.map((frame) => frame.rules),
      0.5,
    );
  };
  let baseline = ours;
  const growth: Comparison["growth"][number][] = [];
  const jobs = [
    async () => (baseline = figuresOf(await measure(engine, full, { baseline: true }))),
    ...CROWDS.map((times) => async () => {
      growth.push({ rocks: times * MOST_ROCKS, rules: await crowd(times, false), allPairs: await crowd(times, true) });
    }),
  ];
  await inParallel("Metering the baseline", jobs, async (job) => void (await job()));
  const ratio = (figure: keyof Comparison["ratios"]): number =>
    +(baseline[figure].median / ours[figure].median).toFixed(1);
  return {
    baseline,
    ratios: { rules: ratio("rules"), script: ratio("script"), busMs: ratio("busMs"), ms: ratio("ms") },
    growth: growth.sort((a, b) => a.rocks - b.rocks),
  };
}
