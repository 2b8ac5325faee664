/** What the indexed mix and the changed rectangles save, against all pairs and a full redraw. */
import { MOST_ROCKS } from "../../src/games/classic/asteroid";
import { buildXs } from "./build-xs";
import { ALL_PAIRS, bundleProgram } from "./bundle";
import { type Figures, figuresOf, percentile } from "./figures";
import { parseReport } from "./frames";
import type { Image } from "./image";
import { inParallel } from "./parallel";
import { type Measurement, measure } from "./measure";
import { runOnXs } from "./run";

export interface Comparison {
  /** These two are of the same two seconds of `full`, once the scene is complete. */
  readonly baseline: Figures;
  readonly rubble: Figures;
  /** The baseline's medians over Rubble's. */
  readonly ratios: { readonly rules: number; readonly script: number; readonly pixels: number; readonly ms: number };
  /** Median instructions of the rules. */
  readonly growth: readonly { readonly rocks: number; readonly rules: number; readonly allPairs: number }[];
}

const FIRST_FRAME = 120;
/** `crowds` are multiples of the rocks of `full`, the slowest to meter first. The baseline stops at `endMs`. */
const EXTENT = { crowds: [10, 5, 2, 1], endMs: 4000 };
/** All pairs cost much the same in every tick, and 270 rocks make 36,000 of them. */
const TICKS = { indexed: 600, allPairs: 3 };

export async function compare(image: Image, full: Measurement, { crowds, endMs } = EXTENT): Promise<Comparison> {
  const growth = await inParallel("Metering crowds of rocks", crowds, async (times) => ({
    rocks: times * MOST_ROCKS,
    rules: await medianOfRules(times, false),
    allPairs: await medianOfRules(times, true),
  }));

  const opening = { ...full.scene, recording: { ...full.scene.recording, end: endMs } };
  const [plain] = await inParallel("Metering the baseline", [opening], (it, onProgress) =>
    measure(image, it, { baseline: true, onProgress }),
  );
  const [baseline, rubble] = [plain, full].map(({ frames }) =>
    figuresOf({ ...full, frames: frames.slice(FIRST_FRAME, plain.frames.length) }),
  );
  const ratio = (figure: keyof Comparison["ratios"]): number =>
    +(baseline[figure].median / rubble[figure].median).toFixed(1);
  const ratios = { rules: ratio("rules"), script: ratio("script"), pixels: ratio("pixels"), ms: ratio("ms") };
  return { baseline, rubble, ratios, growth: growth.reverse() };
}

/** The instructions in a tick of the rules alone, with the rocks of `full` so many times over. */
async function medianOfRules(times: number, allPairs: boolean): Promise<number> {
  const ticks = allPairs ? TICKS.allPairs : TICKS.indexed;
  const program = await bundleProgram("growth", { times, ticks }, allPairs ? [ALL_PAIRS] : []);
  const rules = [];
  for await (const line of runOnXs(await buildXs("xtensa"), { "program.js": program }))
    rules.push(parseReport(line).counts.rules);
  return percentile(rules, 0.5);
}
