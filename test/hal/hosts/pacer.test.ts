import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_TICKS, Pacer } from "../../../hal/hosts/pacer";
import { runs } from "../../support/sampling";

function paced(start = 0) {
  const clock = { elapsed: 0, now: () => (start + clock.elapsed) | 0 };
  return { clock, pacer: new Pacer(clock) };
}

test.each([0, 2 ** 31 - 30_000, -30_000])("a minute from %i is 3600 single ticks, 16 or 17 ms apart", (start) => {
  const { clock, pacer } = paced(start);
  for (let tick = 0; tick < 3600; tick++) {
    expect([clock.elapsed, pacer.due(), pacer.due()]).toEqual([Math.floor((tick * 50) / 3), 1, 0]);
    clock.elapsed += pacer.wait();
  }
  expect(clock.elapsed).toBe(60_000);
});

test("frames that come early or up to four ticks late lose no time", () => {
  fc.assert(
    fc.property(fc.nat(2000), fc.array(fc.nat(66), { size: "medium" }), (beforeWrap, gaps) => {
      const { clock, pacer } = paced(2 ** 31 - beforeWrap);
      let ticks = pacer.due();
      for (const gap of gaps) {
        clock.elapsed += gap;
        ticks += pacer.due();
      }
      expect(ticks).toBe(Math.ceil(((clock.elapsed + 1) * 3) / 50));
    }),
    runs(300),
  );
});

test.each([100, 200, 60_000, 2 ** 30])(
  "after a stall of %i ms one frame catches up a little, and the next is on time",
  (ms) => {
    const { clock, pacer } = paced(2 ** 31 - 50);
    pacer.due();
    clock.elapsed += ms;
    expect([pacer.wait(), pacer.due(), pacer.due()]).toEqual([0, MOST_TICKS, 0]);
    expect(pacer.wait()).toBeGreaterThanOrEqual(16);
    clock.elapsed += pacer.wait();
    expect(pacer.due()).toBe(1);
  },
);

test("ticks that cost more than their time slow the game and leave no debt", () => {
  const { clock, pacer } = paced();
  for (let frame = 0; frame < 1000; frame++) {
    const ticks = pacer.due();
    expect(ticks).toBeLessThanOrEqual(MOST_TICKS);
    clock.elapsed += 25 * ticks;
  }
  pacer.due();
  clock.elapsed += pacer.wait();
  expect(pacer.due()).toBe(1);
});
