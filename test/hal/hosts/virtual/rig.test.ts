import { expect, test } from "vitest";
import { report } from "../../../../hal/hosts/virtual/report";
import { Flash } from "../../../../hal/hosts/virtual/recording/flash";
import { parseRecording } from "../../../../hal/hosts/virtual/recording/parse";
import { recordEdges } from "../../../../hal/hosts/virtual/recording/tape";
import { writeRecording } from "../../../../hal/hosts/virtual/recording/write";
import { Rig } from "../../../../hal/hosts/virtual/rig";
import { blindPorts } from "../../../../hal/hosts/virtual/replay";
import { Random } from "../../../../src/core/random";
import { COIN, SERVICE } from "../../../../hal/ports";
import { play, tap } from "../../../support/play";

const BLANK = parseRecording("seed 9\nset coinage free\n1 end");

test("a second is sixty frames, counted from 1, and even an end at 0 has a frame", () => {
  expect(play("1000 end").map((it) => it.frame)).toEqual(Array.from({ length: 60 }, (_, n) => n + 1));
  expect([0, 16, 17].map((ms) => play(`${ms} end`).length)).toEqual([1, 1, 2]);
});

test("the switches are looked at every 4 ms and at the start of each frame, and at no other time", () => {
  const looks = new Set();
  const rig = new Rig(blindPorts(BLANK), (ms) => (looks.add(ms), 0));
  while (rig.frames < 4) rig.step();
  expect([...looks]).toEqual([0, 4, 8, 12, 16, 20, 24, 28, 32, 33, 36, 40, 44, 48, 50]);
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

test("a write stalls the firmware, which looks at nothing meanwhile and then catches up by a few ticks", () => {
  const looks = [];
  const hands = (ms) => (looks.push(ms), ms >= 1000 && ms < 1050 ? COIN : 0);
  const rig = new Rig({ ...blindPorts(parseRecording("1 end")), writeMs: 200 }, hands);
  while (rig.now < 2000) rig.step();
  expect(
    looks
      .slice(1)
      .map((ms, at) => ms - looks[at])
      .filter((gap) => gap > 4),
  ).toEqual([200]);
  expect(rig.frames).toBeLessThan(112);
});

test("a coin at any moment of the write of another counts once, unless its switch has no latch", () => {
  const creditsWith = (wiring, ms) =>
    play(`${wiring}${tap(100, "coin")}${tap(ms, "coin", 30)}1000 end`, { writeMs: 200 }).at(-1).credits;
  const moments = Array.from({ length: 30 }, (_, n) => 300 + 11 * n);
  expect(new Set(moments.map((ms) => creditsWith("", ms)))).toEqual(new Set([2]));
  expect(new Set(moments.map((ms) => creditsWith("switch coin coin unlatched\n", ms)))).toEqual(new Set([1, 2]));
});

test("a write that the cut interrupts does not happen", () => {
  const keptAfter = (end) => {
    const store = new Flash();
    play(`${tap(100, "coin")}${end} end`, { store, writeMs: 200 });
    return play("1 end", { store })[0].credits;
  };
  expect([500, 700].map(keptAfter)).toEqual([0, 1]);
});
