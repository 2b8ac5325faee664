import { expect, test } from "vitest";
import { blindPorts, report } from "../../../../hal/hosts/virtual/replay";
import { MemoryStore } from "../../../../hal/hosts/memory-store";
import { parseRecording, writeRecording } from "../../../../hal/hosts/virtual/recording/text";
import { recordEdges } from "../../../../hal/hosts/virtual/recording/recording";
import { Rig } from "../../../../hal/hosts/virtual/rig";
import { Random } from "../../../../src/core/random";
import { SERVICE } from "../../../../hal/ports";
import { play, tap } from "../../../support/play";

const BLANK = parseRecording("seed 9\nset coinage free\n1 end");

test("a second is sixty frames, counted from 1, and even an end at 0 has a frame", () => {
  expect(play("1000 end").map((it) => it.frame)).toEqual(Array.from({ length: 60 }, (_, n) => n + 1));
  expect([0, 16, 17].map((ms) => play(`${ms} end`).length)).toEqual([1, 1, 2]);
});

test("a live game, once saved, replays frame for frame", () => {
  const random = new Random(5);
  const edges = [];
  let closed = 0;
  const mashing = () => (closed ^= (1 << (random.next() & 31)) & 0x1ff & ~SERVICE);
  const rig = new Rig(blindPorts(BLANK), recordEdges(mashing, edges), BLANK.settings);
  const live = Array.from({ length: 1200 }, () => (rig.step(), report(rig)));
  expect(live.some((it) => it.score > 0)).toBe(true);
  expect(play(writeRecording({ ...BLANK, edges, end: rig.nextFrameAt }))).toEqual(live);
});

test("another seed is another game", () => {
  const hashes = [0, 1, 2 ** 31, 2 ** 32 - 1].map((seed) => play(`seed ${seed}\n3000 end`).at(-1).hash);
  expect(new Set(hashes).size).toBe(4);
});

test("a write takes 3 ms, and one that the cut interrupts does not happen", () => {
  const keptAfter = (end) => {
    const store = new MemoryStore();
    play(`${tap(100, "coin")}${end} end`, { store, writeMs: 200 });
    return play("1 end", { store })[0].credits;
  };
  // The frame at 183 ms counts the coin.
  expect([185, 186].map(keptAfter)).toEqual([0, 1]);
});

test.each([
  [
    "start is pressed during its pulses",
    [500, 630, 760, 890].map((ms) => tap(ms, "coin", 30)),
    tap(783, "start1", 90),
    3,
  ],
  ["it has twenty pulses", Array.from({ length: 20 }, (_, n) => tap(500 + 150 * n, "coin", 50)), "", 20],
  ["a spike lies between two", [tap(500, "coin", 50), tap(600, "coin", 1), tap(850, "coin", 50)], "", 2],
  [
    "the start button puts spikes on its wire",
    [tap(500, "coin"), tap(2000, "coin", 1), tap(2100, "coin", 1)],
    tap(2000, "start1", 100),
    0,
  ],
])("on slow flash, a coin pays exactly when %s", (_, coin, start, credits) => {
  const lines = [...coin, start].join("").split("\n").filter(Boolean);
  const text = lines.sort((a, b) => parseInt(a) - parseInt(b)).join("\n");
  expect(play(text, { writeMs: 200 }).at(-1).credits).toBe(credits);
});
