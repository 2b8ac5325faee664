import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SCENES } from "../../../tools/meter/scenes";
import { TARGETS } from "../../../tools/meter/targets";
import { packagePath } from "../../../tools/paths";
import { lacks, SLOW } from "../meter/tools";

const cwd = mkdtempSync(join(tmpdir(), "rubble-bench-"));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, "short game.txt"), "200 coin down\n260 coin up\n600 start1 down\n660 start1 up\n5000 end\n");
writeFileSync(join(cwd, "day.txt"), "86400000 end\n");
writeFileSync(join(cwd, "typo.txt"), "seed 1\n500 cion down\n600 end\n");

const BENCH = [packagePath("dist/rubble.js"), "bench"];
const bench = (...args: string[]) => spawnSync(process.execPath, [...BENCH, ...args], { cwd, encoding: "utf8" });

test.each([
  [["--scene", "fool"], /no scene "fool".*full/],
  [["typo.txt"], /typo\.txt:2: /],
  [["day.txt"], /longer than the 120 minutes/],
  [["missing.txt"], /missing\.txt: no such file/],
  [["--profile", "soon"], /frame or a range/],
  [["short game.txt", "--csv", "./short game.txt"], /--csv would overwrite short game.txt/],
])("bench %j is refused with its cause", (args, cause) => {
  const { status, stderr } = bench(...args);
  expect(status).toBe(1);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

describe.skipIf(lacks("xtensa"))("a recording on the meter", SLOW, () => {
  test("gives the same figures each time, a row for each frame, and a plot", () => {
    const { stdout } = bench("short game.txt", "--json", "--csv", "frames.csv", "--plot", "frames.svg");
    const { scenes } = JSON.parse(stdout);
    expect(scenes).toMatchObject([{ name: "short game.txt", frames: 300 }]);
    expect(scenes[0].rules.median).toBeGreaterThan(0);
    expect(scenes[0].script.median).toBeGreaterThan(scenes[0].rules.median);
    expect(scenes[0].heapBytes).toBeGreaterThan(0);
    expect(bench("short game.txt", "--json").stdout).toBe(stdout);
    expect(readFileSync(join(cwd, "frames.csv"), "utf8").trim().split("\n")).toHaveLength(301);
    expect(readFileSync(join(cwd, "frames.svg"), "utf8")).toMatch(/^<svg(?![^]*NaN)/);
  });

  test("has its switches read within 5 ms all through play, even in the tick that sets up the game", () => {
    bench("short game.txt", "--csv", "frames.csv");
    const [heads, ...rows] = readFileSync(join(cwd, "frames.csv"), "utf8")
      .trim()
      .split("\n")
      .map((it) => it.split(","));
    const gaps = rows.filter((row) => row.includes("play")).map((row) => Number(row[heads.indexOf("longestGapUs")]));
    expect(gaps.length).toBeGreaterThan(200);
    expect(Math.max(...gaps)).toBeLessThan(5000);
  });

  test("is profiled by function, and the parts add up to the frame", () => {
    bench("short game.txt", "--csv", "frames.csv");
    const [, , , , script] = readFileSync(join(cwd, "frames.csv"), "utf8").split("\n")[201].split(",");
    const [{ functions }] = JSON.parse(bench("short game.txt", "--json", "--profile", "200").stdout).profiles;
    expect(functions.map((it) => it.name)).toContain("Mix.cycle");
    expect(functions.reduce((sum, it) => sum + it.own, 0) / Number(script)).toBeCloseTo(1, 0);
  });
});

/** A new release of the compiler moves every count a little. */
const LEEWAY = 1.02;

function publishedFigure(row, column) {
  const tables = readFileSync(packagePath("docs/performance.md"), "utf8")
    .split("\n\n")
    .map((block) => block.split("\n").map((line) => line.split("|").map((cell) => cell.trim())));
  const [heads, ...rows] = tables.find(([first]) => first.includes(column));
  return Number(rows.find((cells) => cells[1] === row)[heads.indexOf(column)].replaceAll(",", ""));
}

describe.skipIf(lacks("xtensa"))("the built-in scenes", () => {
  let result;
  beforeAll(async () => {
    result = JSON.parse((await promisify(execFile)(process.execPath, [...BENCH, "--json"])).stdout);
  }, SLOW.timeout);

  test("are all metered", () => {
    expect(result.scenes.map((it) => it.name)).toEqual(SCENES.map((it) => it.name));
  });

  test.each(TARGETS)("keep $figure within $limit, or if that is missed, as published", ({ figure, limit }) => {
    const { reached, scene } = result.targets.find((it) => it.figure === figure);
    const published = publishedFigure(figure, "Reached");
    expect(reached, `on ${scene}`).toBeLessThanOrEqual(published <= limit ? limit : published * LEEWAY);
  });

  test.each(SCENES)("keep the median frame of $name as published", ({ name }) => {
    const { ms } = result.scenes.find((it) => it.name === name);
    expect(ms.median).toBeLessThanOrEqual(publishedFigure(name, "Median") * LEEWAY);
  });

  test("cost far less than all pairs and a full redraw, and the rules grow no faster than the rocks", () => {
    expect(result.ratios.rules).toBeGreaterThan(5);
    expect(result.ratios.busMs).toBeGreaterThan(2);
    const [few, many] = [result.growth[0], result.growth.at(-1)];
    expect([few.rocks, many.rocks]).toEqual([27, 270]);
    expect(many.rules / few.rules).toBeLessThan(10);
  });
});
