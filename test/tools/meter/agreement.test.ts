import { beforeAll, describe, expect, test } from "vitest";
import { DEFAULT_BOARD, loadBoard } from "../../../tools/board/load";
import { compare } from "../../../tools/meter/comparison";
import { figuresOf } from "../../../tools/meter/figures";
import { imageOf } from "../../../tools/meter/image";
import { inParallel } from "../../../tools/meter/parallel";
import { type Measurement, measure } from "../../../tools/meter/measure";
import { SCENES } from "../../../tools/meter/scenes";
import { lacks, SLOW } from "./tools";

/** It gives a short whole game, of one minute. */
const SEED = 310;
/** Frame times of the real image on an emulated ESP32, in ms, with that seed. docs/performance.md has the method. */
const EMULATED = {
  full: { endMs: 16_000, median: 10.9, p99: 14.8 },
  "game-arcade": { endMs: 70_000, median: 3.7, p99: 7.7 },
};
const NAMES = Object.keys(EMULATED);

describe.skipIf(lacks("xtensa"))("the meter", SLOW, () => {
  const image = imageOf(loadBoard(DEFAULT_BOARD));
  let measurements: Measurement[];
  beforeAll(async () => {
    measurements = await inParallel("Metering", NAMES, (name) => {
      const scene = SCENES.find((it) => it.name === name);
      return measure(image, { ...scene, recording: { ...scene.recording, seed: SEED, end: EMULATED[name].endMs } });
    });
  }, SLOW.timeout);
  const figures = (name: string) => figuresOf(measurements[NAMES.indexOf(name)]);

  test.each(NAMES)("on %s is within 15 percent of the emulated image", (name) => {
    const { ms } = figures(name);
    expect(Math.abs(ms.median / EMULATED[name].median - 1)).toBeLessThan(0.15);
    expect(Math.abs(ms.p99 / EMULATED[name].p99 - 1)).toBeLessThan(0.15);
  });

  test.each(NAMES)("finds no frame of %s dropped, and no soft float", (name) => {
    expect(figures(name)).toMatchObject({ droppedFrames: 0, floatOps: 0, idle: false });
  });

  test("finds all pairs and a full redraw far dearer, and the rules growing no faster than the rocks", async () => {
    const { baseline, ratios, growth } = await compare(image, measurements[0], { crowds: [10, 1], endMs: 2500 });
    expect(baseline).toMatchObject({ frames: 30, pixels: { median: 320 * 240 } });
    expect(Math.min(...Object.values(ratios))).toBeGreaterThan(5);
    const [few, many] = growth;
    expect([few.rocks, many.rocks]).toEqual([27, 270]);
    expect(many.rules / few.rules).toBeLessThan(10);
  });
});
