import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bakeMasks } from "../../tools/bake/masks";
import { buildXs } from "../../tools/meter/build-xs";
import { runOnXs } from "../../tools/meter/run";
import { all, lacks, SLOW } from "../tools/meter/tools";

/** The heap cannot grow. It holds the things themselves, the scene and the layer. */
const LIMITS = { mostThings: 300, slots: 20_000, chunkBytes: 70_000, stackSlots: 512, displayList: 4096 };

test.skipIf(lacks("host"))(
  "whatever comes and goes, the scene and the layer fit a fixed heap, and go on painting",
  SLOW,
  async () => {
    const xs = await buildXs("host");
    const masks = bakeMasks({ width: 320, height: 240 });
    const looks = new Int16Array(masks.buffer)[1];
    const [{ text }] = buildSync({
      entryPoints: ["test/view/churn.ts"],
      bundle: true,
      format: "iife",
      target: "es2022",
      write: false,
    }).outputFiles;
    const property = fc.asyncProperty(fc.integer(), fc.boolean(), async (seed, wraps) => {
      const program = `const job = ${JSON.stringify({ ...LIMITS, seed, wraps, looks, ticks: 300 })};\n${text}`;
      const [ticksBlank] = await all(runOnXs(xs, { "program.js": program, masks }));
      expect(Number(ticksBlank)).toBeLessThanOrEqual(16);
    });
    await fc.assert(property, { seed: 29, numRuns: 3, endOnFailure: true });
  },
);
