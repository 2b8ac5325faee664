import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { wiringOf } from "../../../hal/input/wiring";
import { BUTTONS, FIRE, SERVICE } from "../../../hal/ports";
import { chatter, closure, runs, sampled, samplers } from "../../support/sampling";

const GAP_AT = 900;
const gapLengths = fc.oneof(fc.constantFrom(31, 200), fc.integer({ min: 10, max: 250 }));
const lengths = fc.oneof(fc.integer({ min: 30, max: 60 }), fc.integer({ min: 30, max: 800 }), fc.constant(800));

/** Puts either end of a closure near either end of the gap, or the closure anywhere across it. */
const placings = fc.tuple(fc.nat(4), fc.integer({ min: -25, max: 25 }), fc.nat(100)).map(
  ([kind, near, percent]) =>
    (ms, gap) =>
      GAP_AT + [near, near - ms, near + gap, near + gap - ms, Math.round(((ms + gap) * percent) / 100) - ms][kind],
);

describe.each([
  ["the firmware is stalled", "stalls"],
  ["every poll fails", "outages"],
])("while %s", (_, kind) => {
  const across = (closures, gap, options) =>
    sampled(closures, {
      ...options,
      [kind]: [[GAP_AT, gap]],
      until: Math.max(GAP_AT + gap, ...closures.map((it) => it.until)) + 60,
    });

  test.each([{}, { normallyClosed: true }, { pushButton: true }])(
    "a coin on %o counts once, wherever it falls",
    (coin) => {
      const wiring = wiringOf({ switches: { coin } });
      fc.assert(
        fc.property(
          samplers(),
          gapLengths,
          lengths,
          placings,
          chatter,
          chatter,
          (sampler, gap, ms, place, lead, tail) => {
            expect(across([closure("coin", place(ms, gap), ms, lead, tail)], gap, { ...sampler, wiring }).coins).toBe(
              1,
            );
          },
        ),
        runs(400),
      );
    },
  );

  test("a coin that ends in the gap and one that begins in it are two", () => {
    fc.assert(
      fc.property(samplers(), fc.nat(40), fc.nat(40), chatter, (sampler, early, late, bounce) => {
        const first = closure("coin", GAP_AT - 20 - early, 70, bounce, bounce);
        const second = closure("coin", GAP_AT + 150 + late, 80, bounce, bounce);
        expect(across([first, second], 200, sampler).coins).toBe(2);
      }),
      runs(100),
    );
  });

  test("a coin that ends in the gap and one that begins just after it are two", () => {
    fc.assert(
      fc.property(samplers(), fc.nat(20), chatter, (sampler, late, bounce) => {
        const [first, second] = [GAP_AT - 40, GAP_AT + 200 + late].map((from) =>
          closure("coin", from, 60, bounce, bounce),
        );
        expect(across([first, second], 200, sampler).coins).toBe(2);
      }),
      runs(100),
    );
  });

  test("a press is never lost, and bounce never makes two", () => {
    const presses = fc.oneof(fc.constant([10]), fc.tuple(fc.integer({ min: 26, max: 300 }), chatter, chatter));
    const names = fc.constantFrom("fire", "start1");
    fc.assert(
      fc.property(samplers(), gapLengths, presses, placings, names, (sampler, gap, [ms, ...bounce], place, name) => {
        expect(across([closure(name, place(ms, gap), ms, ...bounce)], gap, sampler).presses(BUTTONS[name])).toBe(1);
      }),
      runs(600),
    );
  });

  test("a button that is held stays held", () => {
    const { ticks, presses } = across([closure("fire", 800, 600)], 200);
    expect(ticks.map((it) => it.held).join("")).toMatch(/^0+8+0+$/);
    expect(presses(FIRE)).toBe(1);
  });

  test("a train of spikes that runs into the gap is no coin", () => {
    fc.assert(
      fc.property(
        samplers(),
        gapLengths,
        fc.integer({ min: 2, max: 400 }),
        fc.nat(400),
        (sampler, gap, every, phase) => {
          const spikes = {
            name: "coin",
            until: 1500,
            closedAt: (ms) => ms > 9 && ms < 1500 && (ms + phase) % every === 0,
          };
          expect(across([spikes], gap, sampler).coins).toBe(0);
        },
      ),
      runs(200),
    );
  });

  test("a slam voids a coin, and nothing opens the menu", () => {
    const [coin, slam, service] = ["coin", "slam", "service"].map((name) => closure(name, GAP_AT + 50, 50));
    expect(across([coin, slam], 200).coins).toBe(0);
    expect(across([slam, closure("coin", GAP_AT + 400, 50)], 200).coins).toBe(0);
    expect(across([service], 200).presses(SERVICE)).toBe(0);
  });

  test("with no latch, a coin is lost only if all of it is in the gap", () => {
    const wiring = wiringOf({ expander: { chip: "pcf8574" }, switches: { coin: { expanderPin: 0 } } });
    fc.assert(
      fc.property(samplers(), lengths, placings, (sampler, ms, place) => {
        const from = place(ms, 200);
        // An outage is known only to have begun after one poll, and ended before another.
        const margin = kind === "outages" ? 4 : 0;
        fc.pre(from <= GAP_AT - margin || from + ms > GAP_AT + 200 + margin);
        expect(across([closure("coin", from, ms)], 200, { ...sampler, wiring }).coins).toBe(1);
      }),
      runs(200),
    );
    expect(across([closure("coin", GAP_AT + 1, 190)], 200, { wiring }).coins).toBe(0);
  });
});
