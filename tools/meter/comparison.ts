/** What the indexed mix and the changed rectangles save, against all pairs and a full redraw. */
import { MOST_ROCKS } from "../../src/games/classic/asteroid";
import { type Figures, figuresOf, percentile } from "./figures";
import type { Image } from "./image";
import { inParallel } from "./parallel";
import { type Measurement, measure, measureCrowd } from "./measure";

export interface Comparison {
  /** Two seconds of `full`, once it is set, which are the same game both ways. */
  readonly baseline: Figures;
  readonly rubble: Figures;
  /** Of their medians. */
  readonly ratios: { readonly rules: number; readonly script: number; readonly pixels: number; readonly ms: number };
  /** Median instructions of the rules. */
  readonly growth: readonly { readonly rocks: number; readonly rules: number; readonly allPairs: number }[];
}

const BASELINE = { firstFrame: 120, endMs: 4000 };
/** The dearest goes first. */
const CROWDS = [10, 5, 2, 1];
/** All pairs cost much the same in every tick, and 270 rocks make 36,000 of them. */
const TICKS = { indexed: 600, allPairs: 3 };

export async function compare(image: Image, { scene, frames }: Measurement): Promise<Comparison> {
  const crowd = async (times: number, allPairs: boolean): Promise<number> => {
    const ticks = await measureCrowd(times, allPairs ? TICKS.allPairs : TICKS.indexed, allPairs);
    return percentile(
      ticks.map((tick) => tick.rules),
      0.5,
    );
  };
  const growth = await inParallel("Metering crowds of rocks", CROWDS, async (times) => ({
    rocks: times * MOST_ROCKS,
    rules: await crowd(times, false),
    allPairs: await crowd(times, true),
  }));

  const opening = { ...scene, recording: { ...scene.recording, end: BASELINE.endMs } };
  const [plain] = await inParallel("Metering the baseline", [opening], (it, onProgress) =>
    measure(image, it, { baseline: true, onProgress }),
  );
  const [baseline, rubble] = [plain.frames, frames].map((it) =>
    figuresOf({ scene, frames: it.slice(BASELINE.firstFrame, plain.frames.length) }),
  );
  const ratio = (figure: keyof Comparison["ratios"]): number =>
    +(baseline[figure].median / rubble[figure].median).toFixed(1);
  const ratios = { rules: ratio("rules"), script: ratio("script"), pixels: ratio("pixels"), ms: ratio("ms") };
  return { baseline, rubble, ratios, growth: growth.reverse() };
}
