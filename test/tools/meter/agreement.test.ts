import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { loadBoard } from "../../../tools/board/load";
import { compare } from "../../../tools/meter/comparison";
import { figuresOf } from "../../../tools/meter/figures";
import { imageOf, REFERENCE_BOARD } from "../../../tools/meter/image";
import { inParallel } from "../../../tools/meter/jobs";
import { type Measurement, measure } from "../../../tools/meter/measure";
import { SCENES, withSeed } from "../../../tools/meter/scenes";
import { packagePath } from "../../../tools/paths";
import { lacks, SLOW } from "./tools";

const NAMES = ["full", "splits", "game-arcade"];
/** That of the published table. */
const SEED = 201;

/** The modelled figure in a column of the table of scenes, and the emulated one. */
function published(scene: string, column: string) {
  const rows = readFileSync(packagePath("docs/performance.md"), "utf8")
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));
  const heads = rows.find((cells) => cells[1] === "Scene" && cells.includes(column));
  const cell = rows.find((cells) => cells[1] === `\`${scene}\`` && cells.length === heads.length)[
    heads.indexOf(column)
  ];
  const [modelled, emulated] = cell.split("/").map(Number);
  return { modelled, emulated };
}

describe.skipIf(lacks("xtensa"))("the meter, beside docs/performance.md", SLOW, () => {
  const image = imageOf(loadBoard(REFERENCE_BOARD));
  let measurements: Measurement[];
  beforeAll(async () => {
    const scenes = NAMES.map((name) => SCENES.find((it) => it.name === name));
    measurements = await inParallel("Metering", scenes, (scene) => measure(image, withSeed(scene, SEED)));
  }, SLOW.timeout);
  const figures = (name: string) => figuresOf(measurements[NAMES.indexOf(name)]);

  test.each(NAMES)("is within 15%% of the emulated image on %s", (name) => {
    const { ms } = figures(name);
    expect(Math.abs(ms.median / published(name, "Median").emulated - 1)).toBeLessThan(0.15);
    expect(Math.abs(ms.p99 / published(name, "p99").emulated - 1)).toBeLessThan(0.15);
  });

  test.each(NAMES)("finds %s no slower than published, and free of soft float", (name) => {
    const { ms, droppedFrames, floatOps } = figures(name);
    expect(ms.median).toBeLessThan(1.05 * published(name, "Median").modelled);
    expect(droppedFrames).toBeLessThanOrEqual(published(name, "Dropped").modelled);
    expect(floatOps).toBe(0);
  });

  test("finds all pairs and a full redraw far dearer, and the rules growing no faster than the rocks", async () => {
    const { baseline, ratios, growth } = await compare(image, measurements[0]);
    expect(baseline).toMatchObject({ frames: 120, pixels: { median: 320 * 240 } });
    expect(Math.min(...Object.values(ratios))).toBeGreaterThan(5);
    const [few, many] = [growth[0], growth.at(-1)];
    expect([few.rocks, many.rocks]).toEqual([27, 270]);
    expect(many.rules / few.rules).toBeLessThan(10);
  });
});
