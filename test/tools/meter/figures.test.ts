import { expect, test } from "vitest";
import { type Counts, framesOf, NO_COUNTS, PICTURE } from "../../../tools/meter/frames";
import { figuresOf } from "../../../tools/meter/figures";
import { SCENES } from "../../../tools/meter/scenes";
import { outcomes } from "../../../tools/meter/targets";
import { framesCsv } from "../../../tools/meter/tables";
import { verdictOn } from "../../../tools/meter/verdict";

interface Turn extends Partial<Counts> {
  screen?: string;
  /** Null for no picture. */
  ms?: number | null;
  ticks?: number;
  lost?: number;
  erases?: number;
  volley?: number;
  driftersWaited?: number;
}

/** A scene of frames that follow one another, from the reports that the two cores would make. */
function measurementOf(turns: Turn[]) {
  let tick = 0;
  const reports = turns.flatMap(
    ({ screen = "play", ms = 5, ticks = 1, lost = 0, erases = 0, volley = 0, driftersWaited = 0, ...counts }) => {
      const due = Math.floor((tick * 50) / 3);
      tick += ticks + lost;
      const turn = { label: screen, counts: { ...NO_COUNTS, ...counts }, numbers: [due, 2000, ticks, erases, volley] };
      return ms === null ? [turn] : [turn, { ...turn, label: PICTURE, numbers: [due, ms * 1000, driftersWaited] }];
    },
  );
  return { scene: SCENES[0], isIdle: false, frames: framesOf(reports), functions: [] };
}

const figures = (...turns: Turn[]) => figuresOf(measurementOf(turns));

const several = (count: number, turn: Turn = {}) => Array.from({ length: count }, () => turn);

test("a tick is dropped if it shares a frame, is let go, or has its frame passed over", () => {
  expect(figures({}, { ticks: 3 }, {})).toMatchObject({ frames: 5, droppedFrames: 2 });
  expect(figures({ ticks: 4, lost: 6 }, {})).toMatchObject({ frames: 11, droppedFrames: 9 });
  expect(figures({ ms: 30 }, { ms: null }, {})).toMatchObject({ frames: 3, droppedFrames: 1, lateFrames: 1 });
});

test("a change of screen outside play may be late, but a settled screen and the first frame of play may not", () => {
  const title = several(20, { screen: "title" });
  const slow = (screen: string) => ({ screen, ms: 40 });
  expect(figures(slow("title"), ...title, slow("scores"), slow("scores")).lateFrames).toBe(0);
  expect(figures(...title, slow("title")).lateFrames).toBe(1);
  expect(figures(...title, slow("play"))).toMatchObject({ lateFrames: 1, worstFrame: { frame: 20 } });
});

test("an erase of the flash is left out, with the two frames after it and no more", () => {
  expect(figures({ erases: 1, ms: 40 }, ...several(3, { ms: 20 }))).toMatchObject({ timedFrames: 1, lateFrames: 1 });
});

test("counts add up over the cores, and memory is at its peak in any frame, timed or not", () => {
  const all = figures({ script: 10, floatOps: 3, driftersWaited: 1 }, { screen: "service", liveBytes: 900 });
  expect(all).toMatchObject({ script: { max: 20 }, floatOps: 6, driftersWaited: 1, heapBytes: 1800 });
});

const STANDARD = { width: 320, height: 240 };
const resultOf = (name: string, turns: Turn[]) => ({
  scene: SCENES.find((it) => it.name === name),
  figures: figures(...turns),
});

function missed(name: string, turns: Turn[], panel = STANDARD, slower = 0) {
  return outcomes([resultOf(name, turns)], panel, slower).flatMap((it) => (it.met ? [] : it.figure));
}

test("each kind of scene has its own targets", () => {
  const oneLate = [...several(1999), { ms: 17 }];
  expect(missed("full", oneLate)).toEqual([]);
  expect(missed("game-arcade", oneLate)).toEqual(["whole games: late frames"]);
  expect(missed("game-arcade", [...several(8001), ...oneLate], { width: 480, height: 320 })).toEqual([]);
  expect(missed("full", [{ ms: 41, busyUs: 10_100, driftersWaited: 1 }])).toEqual([
    "staged scenes: late, %",
    "staged scenes: worst, ms",
    "full: core 0 busy, ms",
    "full: core 1 busy, ms",
    "full: drifters waited, %",
  ]);
  expect(missed("splits", [{ ms: 24, volley: 1 }, {}])).toEqual([]);
  expect(missed("splits", [{ ms: 24, volley: 1 }, { ms: 17 }])).toEqual(["splits: late frames but a volley's"]);
  expect(missed("splits", [{ ms: 26, volley: 1 }])).toEqual(["splits: worst, ms"]);
  expect(missed("two-players", [{ ticks: 2, floatOps: 1 }])).toEqual(["dropped frames", "floatOps"]);
  expect(missed("game-deluxe", [{ driftersWaited: 1, longestGapUs: 3600, reservedBytes: 120_000 }])).toEqual([
    "whole games: drifters waited, %",
    "free RAM, bytes",
    "whole games: gap between polls, ms",
  ]);
});

test("a slower chip has its own targets", () => {
  const lateIn = (frames: number) => [...several(frames - 1, { busyUs: 15_000 }), { ms: 17 }];
  expect(missed("full", lateIn(667), STANDARD, 33)).toEqual([]);
  expect(missed("full", lateIn(666), STANDARD, 33)).toEqual(["full: late, %"]);
});

test("a percentage of whole games is over all of them together", () => {
  const results = [resultOf("game-arcade", [{ driftersWaited: 1 }]), resultOf("game-deluxe", several(199))];
  expect(outcomes(results, STANDARD)).toContainEqual(
    expect.objectContaining({ figure: "whole games: drifters waited, %", reached: 0.5, met: true }),
  );
});

test("still sprites are judged by what they add to the same game without them", () => {
  const results = [resultOf("still-sprites", [{ busyUs: 6800 }]), resultOf("game-arcade", [{ busyUs: 6000 }])];
  expect(outcomes(results, STANDARD).filter((it) => !it.met)).toMatchObject([{ scene: "still-sprites", reached: 0.8 }]);
});

test("a scene that gets no picture has no frame times, sooner than times of 0", () => {
  expect(figures({ ms: null }, { ms: null })).toMatchObject({ ms: { median: NaN, max: NaN }, droppedFrames: 2 });
});

const late = (count: number) => several(count, { ms: 17 });

test.each([
  ["yes", "of 10,919 frames, 1 was late and none was dropped", [...several(10_918), ...late(1)]],
  ["nearly", "of 1,000 frames, 11 were late", [...several(989), ...late(11)]],
  ["nearly", "none was late and 1 was dropped", [...several(5000), { ticks: 2 }]],
  ["no", "of 960 frames, 575 were late", [...several(385), ...late(575)]],
  ["no", "of 10,100 frames, 100 were late", [...several(5000), ...late(100), ...several(5000)]],
  ["no", "2 were dropped", several(2, { ms: null })],
])("the verdict is %s when %s", (holds, counts, turns) => {
  const verdict = verdictOn([measurementOf(turns)]);
  expect(verdict).toEqual({ holds, sentence: expect.stringContaining(counts) });
});

test.each(["=1+1", "+1", "-1", "@SUM(1)"])("a scene called %s reaches the CSV as text", (name) => {
  const csv = framesCsv([{ ...measurementOf([{}]), scene: { ...SCENES[0], name } }]);
  expect(csv).toContain(`\n"'${name}",0,play`);
});
