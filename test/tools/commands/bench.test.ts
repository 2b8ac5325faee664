import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { loadBoard } from "../../../tools/board/load";
import { bench as benchCommand } from "../../../tools/commands/bench";
import { imageOf } from "../../../tools/meter/image";
import { measure } from "../../../tools/meter/measure";
import { piloted } from "../../../tools/meter/scenes";
import { UserError } from "../../../tools/user-error";
import { rubble } from "../../support/boards";
import { lacks, SLOW } from "../meter/tools";

const cwd = mkdtempSync(join(tmpdir(), "rubble-bench-"));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, "short game.txt"), "200 coin down\n260 coin up\n600 start1 down\n660 start1 up\n3000 end\n");
writeFileSync(join(cwd, "free game.txt"), "set coinage free\n100 start1 down\n400 start1 up\n700 end\n");
writeFileSync(join(cwd, "day.txt"), "86400000 end\n");
writeFileSync(join(cwd, "typo.txt"), "seed 1\n500 cion down\n600 end\n");

const bench = (...args: string[]) => rubble(["bench", ...args], { cwd });

test.each([
  [[], { scene: "fool" }, /no scene "fool".*full/],
  [["typo.txt"], {}, /typo\.txt:2: /],
  [["day.txt"], {}, /longer than the 120 minutes/],
  [["missing.txt"], {}, /missing\.txt: no such file/],
  [[], { seeds: { first: 1, last: 500 } }, /at most 100/],
  [[], { board: "devkit" }, /no board or folder called "devkit"/],
  [["short game.txt"], { csv: `${cwd}/./short game.txt` }, /--csv would overwrite .*short game.txt/],
])("bench %j %j is refused with its cause", async (files, options, cause) => {
  const paths = files.map((it) => join(cwd, it));
  const error = await benchCommand(paths, options).catch((it) => it);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(cause);
});

test.each([
  [80e6, 80e6],
  [61e6, 80e6],
  [60e6, 40e6],
  [34e6, 40e6],
  [33e6, 80e6 / 3],
  [15e6, 16e6],
])("a bus that asks for %d Hz is metered at %d, as ESP-IDF would set it", (hz, made) => {
  const board = ownBoard(`at-${hz}`, (it) => (it.defines.ili9341.hz = hz));
  expect(imageOf(loadBoard(join(cwd, board))).busHz).toBe(made);
});

const json = (...args: string[]) => JSON.parse(bench(...args, "--json").stdout);

function readCsv() {
  const [heads, ...rows] = readFileSync(join(cwd, "frames.csv"), "utf8").trim().split("\n");
  return rows.map((row) => Object.fromEntries(row.split(",").map((cell, at) => [heads.split(",")[at], cell])));
}

/** A folder with devkit-ili9341's manifest, changed. */
function ownBoard(name: string, change: (manifest) => void) {
  const { manifest } = loadBoard("devkit-ili9341");
  change(manifest);
  mkdirSync(join(cwd, name));
  writeFileSync(join(cwd, name, "manifest.json"), JSON.stringify(manifest));
  return `./${name}`;
}

describe.skipIf(lacks("xtensa"))("a recording on the meter", SLOW, () => {
  let reference, frames;
  beforeAll(() => {
    [reference] = json("short game.txt", "--plot", "frames.svg", "--csv", "frames.csv").scenes;
    frames = readCsv();
  }, SLOW.timeout);

  test("gives figures and a plot", () => {
    expect(reference).toMatchObject({ name: "short game.txt", frames: 180, droppedFrames: 0, floatOps: 0 });
    expect(reference.rules.median).toBeGreaterThan(0);
    expect(reference.script.median).toBeGreaterThan(reference.rules.median);
    expect(reference.heapBytes).toBeGreaterThan(0);
    expect(readFileSync(join(cwd, "frames.svg"), "utf8")).toMatch(/^<svg(?![^]*NaN)/);
  });

  test("is profiled by function, and the parts add up to the first core's frame", () => {
    const { script0 } = frames.find((it) => it.frame === "150");
    const [{ functions }] = json("short game.txt", "--profile", "150").profiles;
    const own = functions.filter((it) => it.core === 0).reduce((sum, it) => sum + it.own, 0);
    expect(functions).toContainEqual(expect.objectContaining({ name: "Mix.cycle", file: "src/core/mix.ts", core: 0 }));
    expect(functions).toContainEqual(expect.objectContaining({ name: "Layer.paint", core: 1 }));
    expect(own / Number(script0)).toBeCloseTo(1, 0);
  });

  test("on a bus too slow for it sheds drifters and drops pictures, and is told so with exit status 1", () => {
    const board = ownBoard("slow", (it) => (it.defines.ili9341.hz = 2_500_000));
    const { status, stdout } = bench("short game.txt", "--board", board, "--csv", "frames.csv");
    expect(status).toBe(1);
    expect(stdout).toMatch(/\(src\/games\/classic\/\S+\.ts\)[^]*\nIt does not hold 60 fps: .*\n$/);
    expect(stdout).toMatch(/of 1\d\d frames, \d+ were late and \d+ were dropped/);
    expect(readCsv().some((it) => it.driftersWaited === "1")).toBe(true);
  });

  test("on a chip that is half as slow again, keeps each core busy for nearly half as long again", () => {
    const [{ cores }] = json("short game.txt", "--slower", "50%").scenes;
    for (const [core, { busyMs }] of cores.entries()) {
      expect(busyMs.mean / reference.cores[core].busyMs.mean).toBeGreaterThan(1.25);
      expect(busyMs.mean / reference.cores[core].busyMs.mean).toBeLessThan(1.5);
    }
  });

  test("a built-in scene is played on a board whose switches are closed at rest", async () => {
    const closed = ownBoard("closed", (it) => (it.config.board.switches.coin.normallyClosed = true));
    const scene = piloted("game", {});
    const image = imageOf(loadBoard(join(cwd, closed)));
    const { frames } = await measure(image, { ...scene, recording: { ...scene.recording, end: 1100 } });
    expect(frames.at(-1).screen).toBe("play");
  });

  // Between them, they have every driver.
  test.each(["cyd", "galagino-cyd", "odroid-go", "bartop-spinner", "t-display"])(
    "is played through the drivers of %s, on a panel of its size",
    async (board) => {
      vi.spyOn(console, "log").mockImplementation(() => {});
      await benchCommand([join(cwd, "free game.txt")], { board, csv: join(cwd, "frames.csv") });
      const { width, height } = loadBoard(board).board.panel;
      expect(readCsv().at(-1).screen).toBe("play");
      expect(Number(readCsv()[0].pixels1)).toBeGreaterThanOrEqual(width * height);
      expect(Number(readCsv()[0].pixels1)).toBeLessThan(1.5 * width * height);
    },
  );
});
