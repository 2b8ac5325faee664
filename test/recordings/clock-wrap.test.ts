import { describe, expect, test } from "vitest";
import { MemoryStore } from "../../hal/hosts/memory-store";
import { tap } from "../support/play";
import { playedUntil, watch } from "./watch";

const START = `set ships 2\n${tap(500, "coin")}${tap(700, "coin")}${tap(1000, "slam")}${tap(1200, "coin")}${tap(1900, "start1")}`;

function run(text, clockStart) {
  const store = new MemoryStore();
  return JSON.stringify({ frames: watch(text, { store, clockStart }), records: store.records });
}

describe.each([
  ["turns negative, at 24.9 days", 2 ** 31],
  ["comes back to zero, at 49.7 days", 0],
])("when the clock %s", (_, wrap) => {
  test.each([
    ["a coin", 530],
    ["a coin's settling", 565],
    ["the block after a slam", 1100],
  ])("in the middle of %s, every frame and the flash are as they would have been", (_, ms) => {
    const text = `${START.replace(tap(1900, "start1"), "")}4000 end`;
    expect(run(text, wrap - ms)).toBe(run(text, 1));
    expect(watch(text, { clockStart: wrap - ms }).findLast((it) => it.saved)).toMatchObject({ credits: 2, ms: 783 });
  });

  test("in the middle of a game, or as its score is saved, the game and the table are the same", () => {
    const { text, ms } = playedUntil(START, (it) => it.mode === "gameOver");
    const expected = run(text, 1);
    for (const moment of [2500, ms >> 1, ms - 1]) expect(run(text, wrap - moment) === expected).toBe(true);
  });
});
