import { readFileSync } from "node:fs";
import { creation } from "../../hal/hosts/moddable/manifest.json";
import type { Move } from "../../hal/recording/recording";
import { packagePath } from "../paths";
import { type BenchJob, type GrowthJob, type Heap, NEVER, type ReplayJob, type SoakJob, SPINNER } from "./job";

/** The programs that bundle.ts makes. */
interface Jobs {
  bench: BenchJob;
  "bench-baseline": BenchJob;
  growth: GrowthJob;
  "growth-baseline": GrowthJob;
  replay: ReplayJob;
  soak: SoakJob;
}

export const BOARD_HEAP: Heap = {
  slots: creation.heap.initial,
  chunkBytes: creation.chunk.initial,
  stackSlots: creation.stack,
};

/** The files that `runOnXs` needs to do a job. */
export function programFiles<Name extends keyof Jobs>(
  name: Name,
  job: Jobs[Name],
  tape = tapeOf([], () => 0),
): { "program.js": string; tape: Uint8Array; masks: Uint8Array } {
  const bundle = readFileSync(packagePath("dist/meter", `${name}.js`), "utf8");
  return {
    "program.js": `const job = ${JSON.stringify(job)};\n${bundle}`,
    tape,
    masks: readFileSync(packagePath("baked/masks.bin")),
  };
}

/** Switches close to ground, so down is level 0. */
export function tapeOf(edges: Iterable<Move>, pinOf: (control: string) => number): Uint8Array {
  const numbers = [];
  for (const move of edges) {
    if ("spin" in move) numbers.push(move.ms, SPINNER, move.spin);
    else numbers.push(move.ms, pinOf(move.control), move.down ? 0 : 1);
  }
  return new Uint8Array(Int32Array.from([...numbers, NEVER]).buffer);
}
