import { expect, test } from "vitest";
import { figuresOf } from "../../../tools/meter/figures";
import { type Frame, parseFrame } from "../../../tools/meter/frame";
import { SCENES } from "../../../tools/meter/scenes";
import { verdicts } from "../../../tools/meter/targets";

const frame = (counts: Partial<Frame> = {}): Frame => ({ ...parseFrame(`play${" 0".repeat(12)}`), ...counts });
const several = (count: number, counts?: Partial<Frame>) => Array.from({ length: count }, () => frame(counts));
const figures = (...frames: Frame[]) => figuresOf({ scene: SCENES[0], frames });

const WHOLE_SCREEN = { rectangles: 1, pixels: 76_800, furtherSends: 149 };

test("a frame's time is its instructions at 2.1 cycles each, and then its bus time", () => {
  const { ms, at3Cycles, at80MHz } = figures(
    frame({ script: 700_000, raster: 100_000, rectangles: 10, pixels: 5000, furtherSends: 4 }),
  );
  expect(ms.max).toBeCloseTo(7 + 2.2 + 2 + 0.1);
  expect(at3Cycles.ms.max).toBeCloseTo(10 + 2.2 + 2 + 0.1);
  expect(at80MHz.ms.max).toBeCloseTo(7 + 2.2 + 1 + 0.1);
});

test("a change of screen outside play may be late, but a settled screen and the first frame of play may not", () => {
  const title = several(20, { screen: "title" });
  const slow = (screen: string) => frame({ screen, ...WHOLE_SCREEN });
  expect(figures(slow("title"), ...title, slow("scores"), slow("scores")).lateFrames).toBe(0);
  expect(figures(...title, slow("title")).lateFrames).toBe(1);
  expect(figures(...title, slow("play"))).toMatchObject({ lateFrames: 1, worstFrame: { frame: 20 } });
});

test("soft float and memory count in every frame, timed or not", () => {
  const { floatOps, floatFrames, heapBytes } = figures(
    frame(),
    frame({ screen: "service", floatOps: 3, liveBytes: 900 }),
  );
  expect({ floatOps, floatFrames, heapBytes }).toEqual({ floatOps: 3, floatFrames: [1], heapBytes: 900 });
});

test("a figure past its limit misses its target", () => {
  const missed = (counts: Partial<Frame>) =>
    verdicts([figures(frame(counts))]).flatMap((it) => (it.met ? [] : it.figure));
  expect(missed({ rules: 200_000, script: 470_000, liveBytes: 65_536 })).toEqual([]);
  expect(missed({ rules: 200_001, floatOps: 1 })).toEqual(["rules, median on full", "floatOps"]);
  expect(missed(WHOLE_SCREEN)).toEqual(["ms, worst frame"]);
});
