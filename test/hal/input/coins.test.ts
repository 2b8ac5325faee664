import fc from "fast-check";
import { expect, test } from "vitest";
import { wiringOf } from "../../../hal/input/wiring";
import { COIN, SLAM } from "../../../hal/ports";
import { Random } from "../../../src/core/random";
import { chatter, closure, runs, sampled, samplers } from "../../support/sampling";

const starts = fc.integer({ min: 50, max: 100 });
const lengths = fc.oneof(fc.constantFrom(30, 800), fc.integer({ min: 30, max: 800 }));

test("a closure of 30 to 800 ms is one coin, whether its chatter is counted in that time or added to it", () => {
  fc.assert(
    fc.property(samplers(), starts, lengths, fc.nat(16), chatter, chatter, (sampler, from, ms, added, lead, tail) => {
      const { coins, ticks } = sampled([closure("coin", from, ms + added, lead, tail)], sampler);
      expect(coins).toBe(1);
      expect(ticks.some((tick) => tick.stuck)).toBe(false);
    }),
    runs(1500),
  );
});

test("the shortest coin, with all its chatter lost between samples, counts at every phase", () => {
  for (let from = 50; from < 150; from++) {
    for (const gaps of [[4], [4, 3], [3, 4, 4], [1, 4, 4]]) {
      expect(sampled([closure("coin", from, 30, 1, 1)], { gaps }).coins).toBe(1);
    }
  }
});

test("when samples come late, 8 ms apart, 30 to 800 ms from first touch to first parting is one coin", () => {
  fc.assert(
    fc.property(samplers(8), starts, lengths, chatter, chatter, (sampler, from, ms, lead, tail) => {
      expect(sampled([closure("coin", from, ms + 8, lead, tail)], sampler).coins).toBe(1);
    }),
    runs(1000),
  );
});

test("when samples come late, a coin counts even if its steady part gets only two samples, 7 ms apart", () => {
  const looks = [100, 107, 115, 122, 130, 137, 145, 153, 161];
  const options = { gaps: [1000], ticksAt: (ms) => looks.includes(ms) };
  expect(sampled([closure("coin", 100, 38, 1, 1)], options).coins).toBe(1);
});

test.each([4, 8])(
  "glitches under 4 ms are no coin, alone or in a train that a %i ms sampler can tell apart",
  (period) => {
    const glitches = fc.array(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: period, max: 20 })), {
      minLength: 1,
      maxLength: 30,
    });
    fc.assert(
      fc.property(samplers(period), starts, glitches, (sampler, from, train) => {
        const closures = train.map(([ms, gap]) => closure("coin", (from += ms + gap) - ms - gap, ms));
        expect(sampled(closures, sampler).coins).toBe(0);
      }),
      runs(500),
    );
  },
);

test.each([
  [1, 2],
  [1, 3],
  [1, 4],
  [2, 3],
  [2, 4],
  [2, 5],
  [3, 5],
  [3, 6],
])("half a second of %i ms glitches every %i ms, faster than the sampler, is no coin", (ms, every) => {
  for (let from = 50; from < 70; from++) {
    const buzz = {
      name: "coin",
      until: from + 500,
      closedAt: (now) => now >= from && now < from + 500 && (now - from) % every < ms,
    };
    expect(sampled([buzz]).coins).toBe(0);
  }
});

test.each([
  [2, 3],
  [3, 5],
  [3, 6],
])("a burst of %i ms glitches every %i ms is no coin once it outlasts a coin's chatter", (ms, every) => {
  for (let from = 50; from < 150; from++) {
    for (const length of [48, 60, 100]) {
      const closedAt = (now) => now >= from && now < from + length && (now - from) % every < ms;
      expect(sampled([{ name: "coin", until: from + length, closedAt }]).coins).toBe(0);
    }
  }
});

test("a coin that loses contact for a moment half way is still one coin", () => {
  for (let from = 50; from < 100; from++) {
    expect(sampled([closure("coin", from, 40), closure("coin", from + 45, 40)]).coins).toBe(1);
  }
});

test.each([
  [4, 16],
  [8, 24],
])("on a %i ms sampler, coins that are %i ms apart all count", (period, gap) => {
  fc.assert(
    fc.property(samplers(period), fc.array(fc.tuple(chatter, chatter), { minLength: 2 }), (sampler, edges) => {
      const closures = edges.map(([lead, tail], n) => closure("coin", 50 + n * (38 + gap), 38, lead, tail));
      expect(sampled(closures, sampler).coins).toBe(edges.length);
    }),
    runs(300),
  );
});

test("a closure that is too long is no coin, and the next coin counts", () => {
  fc.assert(
    fc.property(samplers(), fc.integer({ min: 825, max: 3000 }), (sampler, ms) => {
      expect(sampled([closure("coin", 50, ms)], sampler).coins).toBe(0);
      expect(sampled([closure("coin", 50, ms), closure("coin", ms + 100, 50)], sampler).coins).toBe(1);
    }),
    runs(100),
  );
});

test("a stuck coin switch is reported until it opens", () => {
  const { at } = sampled([closure("coin", 100, 5000)]);
  expect(at(800)).toMatchObject({ stuck: 0, held: COIN });
  expect(at(4000)).toMatchObject({ stuck: COIN, closed: COIN, held: 0 });
  expect(at(5150)).toMatchObject({ stuck: 0, closed: 0 });
});

test("two coin switches count their own coins, even at once or with one of them stuck", () => {
  const wiring = wiringOf({ switches: { coin: {}, token: { controls: ["coin"] } } });
  expect(sampled([closure("coin", 100, 60), closure("token", 120, 60)], { wiring }).coins).toBe(2);
  expect(sampled([closure("coin", 100, 5000), closure("token", 3000, 60)], { wiring }).coins).toBe(1);
});

test("a slam at any moment of a coin voids it", () => {
  fc.assert(
    fc.property(samplers(), fc.integer({ min: 95, max: 790 }), (sampler, slamAt) => {
      expect(sampled([closure("coin", 100, 700), closure("slam", slamAt, 10)], sampler).coins).toBe(0);
    }),
    runs(200),
  );
});

test("a slam blocks coins for half a second, and spares the one that has just gone through", () => {
  fc.assert(
    fc.property(samplers(), (sampler) => {
      const coinsWith = (from) => sampled([closure("slam", 200, 50), closure("coin", from, 60)], sampler).coins;
      expect([140, 300, 742, 750].map(coinsWith)).toEqual([1, 0, 0, 1]);
    }),
    runs(200),
  );
});

test("a stuck slam switch is reported after 10 s, and coins count again", () => {
  const { at, coins } = sampled([closure("slam", 100, 13_000), closure("coin", 5000, 60), closure("coin", 12_000, 60)]);
  expect(at(9000)).toMatchObject({ held: SLAM, stuck: 0 });
  expect(at(11_000)).toMatchObject({ held: 0, stuck: SLAM });
  expect(coins).toBe(1);
});

test("a clean pulse of 20 ms is one coin, and a closure under 8 ms is none", () => {
  fc.assert(
    fc.property(samplers(), starts, fc.integer({ min: 1, max: 7 }), (sampler, from, ms) => {
      expect([20, ms].map((it) => sampled([closure("coin", from, it)], sampler).coins)).toEqual([1, 0]);
    }),
    runs(1000),
  );
});

test("a clean pulse of 20 ms is one coin, however late the polls are", () => {
  fc.assert(
    fc.property(samplers(19), starts, (sampler, from) => {
      const ticksAt = (ms) => ms === 0 || ms > 200;
      expect(sampled([closure("coin", from, 20)], { ...sampler, ticksAt, until: 230 }).coins).toBe(1);
    }),
    runs(2000),
  );
});

test("1 ms spikes are no coin however they are spaced, even if every sample lands on one", () => {
  const spacings = fc.array(fc.oneof(fc.constant(4), fc.integer({ min: 2, max: 12 })), { minLength: 2, maxLength: 60 });
  fc.assert(
    fc.property(samplers(), starts, spacings, (sampler, from, gaps) => {
      const spikes = gaps.map((gap) => closure("coin", (from += gap), 1));
      expect(sampled(spikes, sampler).coins).toBe(0);
    }),
    runs(1000),
  );
  for (let count = 2; count < 12; count++) {
    const inStep = Array.from({ length: count }, (_, n) => closure("coin", 100 + 4 * n, 1));
    expect(sampled(inStep, { ticksAt: (ms) => ms % 16 === 0 }).coins).toBe(0);
  }
});

test("a line that is closed at power-on is no coin, however soon it opens, and the next coin counts", () => {
  fc.assert(
    fc.property(samplers(), fc.integer({ min: 1, max: 1000 }), chatter, (sampler, ms, tail) => {
      const atPowerOn = closure("coin", -20, ms + 28, 0xff, tail);
      expect(sampled([atPowerOn, closure("coin", ms + 180, 50)], sampler).coins).toBe(1);
    }),
    runs(300),
  );
});

test("an acceptor that is normally closed, on a board that does not say so, pays nothing between its pulses", () => {
  fc.assert(
    fc.property(
      samplers(),
      fc.integer({ min: 50, max: 1000 }),
      fc.integer({ min: 20, max: 150 }),
      (sampler, first, ms) => {
        const pulses = [0, 250, 1500, 1750, 2000].map((from) => closure("coin", first + from, ms));
        const line = { name: "coin", until: first + 2300, closedAt: (now) => !pulses.some((it) => it.closedAt(now)) };
        expect(sampled([line], sampler).coins).toBe(0);
      },
    ),
    runs(100),
  );
});

test("a normally closed acceptor pays for each time that it opens, and is stuck if its wire breaks", () => {
  const wiring = wiringOf({ switches: { coin: { normallyClosed: true } } });
  const { coins, at } = sampled([closure("coin", 100, 50), closure("coin", 250, 50), closure("coin", 500, 2000)], {
    wiring,
  });
  expect([coins, at(50).closed, at(2400).stuck]).toEqual([2, 0, 1]);
});

test("a push button pays once a press, as soon as it is pressed, however long it is held and however it bounces", () => {
  const wiring = wiringOf({ switches: { coin: { pushButton: true } } });
  const holds = fc.oneof(fc.integer({ min: 30, max: 100 }), fc.integer({ min: 700, max: 1500 }));
  fc.assert(
    fc.property(samplers(), starts, holds, chatter, chatter, (sampler, from, ms, lead, tail) => {
      const presses = [closure("coin", from, ms, lead, tail), closure("coin", from + ms + 20, 14)];
      const { coins, ticks } = sampled(presses, { ...sampler, wiring });
      expect(coins).toBe(2);
      expect(ticks.find((it) => it.coins).ms).toBeLessThan(from + 40);
      expect(ticks.some((it) => it.stuck)).toBe(false);
    }),
    runs(300),
  );
  expect(sampled([closure("coin", 0, 300), closure("coin", 400, 7)], { wiring }).coins).toBe(0);
});

const ON_A_PCF = wiringOf({ expander: { chip: "pcf8574" }, switches: { coin: { expanderPin: 0 } } });

test.each([
  ["a GPIO", undefined],
  ["a PCF8574", ON_A_PCF],
])("on %s, a 1 ms spike before or after each pulse of a run changes nothing", (_, wiring) => {
  const pulse = fc.tuple(fc.integer({ min: 20, max: 50 }), fc.integer({ min: 20, max: 60 }), fc.nat(1000));
  fc.assert(
    fc.property(samplers(), starts, fc.array(pulse, { minLength: 1, maxLength: 12 }), (sampler, from, pulses) => {
      const closures = pulses.flatMap(([ms, gap, spikeAt]) => {
        from += gap + ms;
        return [closure("coin", from - ms - gap + (spikeAt % gap), 1), closure("coin", from - ms, ms)];
      });
      expect(sampled(closures, { ...sampler, wiring }).coins).toBe(pulses.length);
    }),
    runs(300),
  );
});

test.each([
  [1, 2],
  [1, 4],
  [2, 3],
  [3, 6],
])("with no latch, half a second of %i ms glitches every %i ms is no coin", (ms, every) => {
  for (let from = 50; from < 70; from++) {
    const closedAt = (now) => now >= from && now < from + 500 && (now - from) % every < ms;
    expect(sampled([{ name: "coin", until: from + 500, closedAt }], { wiring: ON_A_PCF }).coins).toBe(0);
  }
});

test.each([
  ["a host that is idle", {}],
  ["a host that polls only every 4 ms for half of each frame", { isBusy: (ms) => (ms * 3) % 50 < 25 }],
])("with no latch, on %s, 100 random spikes a second pay nothing, and hide no pulse of 20 ms", (_, host) => {
  const random = new Random(8);
  const spikes = Array.from({ length: 120_000 }, () => random.below(10) === 0);
  const paid = (closedAt) =>
    sampled([{ name: "coin", until: spikes.length, closedAt }], { ...host, wiring: ON_A_PCF }).coins;
  expect(paid((ms) => spikes[ms])).toBe(0);
  expect(paid((ms) => spikes[ms] || ms % 301 > 280)).toBe(398);
});

test("an acceptor pays nothing for a pulse that begins before it has woken, but a push button does", () => {
  const coinsFrom = (from, coin = {}) => {
    const wiring = { ...wiringOf({ switches: { coin } }), acceptorsAwakeAt: 2000 };
    return sampled([closure("coin", from, 100)], { wiring }).coins;
  };
  expect([300, 1950, 2010].map((from) => coinsFrom(from))).toEqual([0, 0, 1]);
  expect(coinsFrom(300, { pushButton: true })).toBe(1);
});
