import { expect, test } from "vitest";
import { type Counts, framesOf, NO_COUNTS, PICTURE } from "../../../tools/meter/frames";
import { figuresOf } from "../../../tools/meter/figures";
import { SCENES } from "../../../tools/meter/scenes";
import { verdicts } from "../../../tools/meter/targets";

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

/** The figures of frames that follow one another, from the reports that the two cores would make. */
function figures(...turns: Turn[]) {
  let tick = 0;
  const reports = turns.flatMap(
    ({ screen = "play", ms = 5, ticks = 1, lost = 0, erases = 0, volley = 0, driftersWaited = 0, ...counts }) => {
      const due = Math.floor((tick * 50) / 3);
      tick += ticks + lost;
      const turn = { label: screen, counts: { ...NO_COUNTS, ...counts }, numbers: [due, 2000, ticks, erases, volley] };
      return ms === null ? [turn] : [turn, { ...turn, label: PICTURE, numbers: [due, ms * 1000, driftersWaited] }];
    },
  );
  return figuresOf({ scene: SCENES[0], isIdle: false, frames: framesOf(reports) });
}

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
  return verdicts([resultOf(name, turns)], panel, slower).flatMap((it) => (it.met ? [] : it.figure));
}

test("each kind of scene has its own targets", () => {
  const oneLate = [...several(1999), { ms: 17 }];
  expect(missed("full", oneLate)).toEqual([]);
  expect(missed("game-arcade", oneLate)).toEqual(["whole games: late frames"]);
  expect(missed("game-arcade", oneLate, { width: 480, height: 320 })).toEqual([]);
  expect(missed("full", [{ ms: 26, busyUs: 10_100, driftersWaited: 1 }])).toEqual([
    "staged scenes: late, %",
    "staged scenes: worst, ms",
    "full: core 1 busy, ms",
    "full: drifters waited, %",
  ]);
  expect(missed("splits", [{ ms: 30, volley: 1 }, {}])).toEqual([]);
  expect(missed("splits", [{ ms: 30, volley: 1 }, { ms: 17 }])).toEqual(["splits: late frames but a volley's"]);
  expect(missed("two-players", [{ ticks: 2, floatOps: 1 }])).toEqual(["dropped frames", "floatOps"]);
  expect(missed("game-deluxe", [{ driftersWaited: 1, longestGapUs: 3600, reservedBytes: 120_000 }])).toEqual([
    "whole games: drifters waited, %",
    "free RAM, bytes",
    "whole games: gap between polls, ms",
  ]);
});

test("a slower chip has its own targets", () => {
  const lateIn = (frames: number) => [...several(frames - 1, { busyUs: 15_000 }), { ms: 17 }];
  expect(missed("full", lateIn(100), STANDARD, 33)).toEqual([]);
  expect(missed("full", lateIn(99), STANDARD, 33)).toEqual(["full: late, %"]);
});

test("a percentage of whole games is over all of them together", () => {
  const results = [resultOf("game-arcade", [{ driftersWaited: 1 }]), resultOf("game-deluxe", several(199))];
  expect(verdicts(results, STANDARD)).toContainEqual(
    expect.objectContaining({ figure: "whole games: drifters waited, %", reached: 0.5, met: true }),
  );
});

test("still sprites are judged by what they add to the same game without them", () => {
  const results = [resultOf("still-sprites", [{ busyUs: 6800 }]), resultOf("game-arcade", [{ busyUs: 6000 }])];
  expect(verdicts(results, STANDARD).filter((it) => !it.met)).toMatchObject([{ scene: "still-sprites", reached: 0.8 }]);
});
