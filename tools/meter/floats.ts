import { timedFrames, total } from "./frames";
import type { Image } from "./image";
import { type FunctionCost, measure, type Measurement } from "./measure";

/** Enough to find each function that does it all the time, without profiling a whole game. */
const TICKS_TO_PROFILE = 600;

/** The functions that called soft float from the first frame that had any, the worst first. It plays the scene again. */
export async function floatUsers(image: Image, { scene, frames }: Measurement): Promise<FunctionCost[]> {
  const first = timedFrames(frames).find((it) => total(it, "floatOps") > 0)?.tick;
  if (first === undefined) return [];
  // The Worker's counts for a frame start with the picture before it.
  const profile = { first: Math.max(0, first - 1), last: first + TICKS_TO_PROFILE };
  const { functions } = await measure(image, scene, { profile });
  return functions.filter((it) => it.floatOps > 0).sort((a, b) => b.floatOps - a.floatOps);
}
