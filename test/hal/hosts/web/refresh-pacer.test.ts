import { expect, test } from "vitest";
import { RefreshPacer } from "../../../../hal/hosts/web/refresh-pacer";
import { MOST_TICKS } from "../../../../hal/hosts/pacer";

/** The ticks in each refresh of a minute, with timestamps that wander by a millisecond either way. */
function minuteAt(hz, phaseMs = 0) {
  const pacer = new RefreshPacer(0);
  return Array.from({ length: hz * 60 + 1 }, (_, n) => pacer.due(1 + phaseMs + (n * 1000) / hz + Math.sin(n * n)));
}

test.each([30, 50, 59.94, 60, 75, 120, 144, 240])("a minute at %d Hz is a minute of ticks", (hz) => {
  const ticks = minuteAt(hz)
    .slice(1)
    .reduce((sum, it) => sum + it);
  expect(Math.abs(ticks - 3600)).toBeLessThanOrEqual(1);
});

test("at 60 Hz every refresh runs one tick, wherever it falls between the deadlines", () => {
  for (let phaseMs = 0; phaseMs < 17; phaseMs += 0.5) {
    expect(new Set(minuteAt(60, phaseMs).slice(60))).toEqual(new Set([1]));
  }
});

test("the time spent in a hidden tab is let go", () => {
  const pacer = new RefreshPacer(0);
  expect([0, 3_600_000, 3_600_017].map((time) => pacer.due(time))).toEqual([1, MOST_TICKS, 1]);
});
