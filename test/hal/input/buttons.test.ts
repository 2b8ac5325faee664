import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Switches } from "../../../hal/input/switches";
import { tenSwitches, wiringOf } from "../../../hal/input/wiring";
import { BUTTONS, FIRE, HYPERSPACE, LEFT, RIGHT, START1, STICK, STICK2, THRUST } from "../../../hal/ports";
import { chatter, closure, runs, sampled, samplers, THREE_BUTTONS } from "../../support/sampling";

const starts = fc.integer({ min: 50, max: 100 });

describe.each([4, 8])("on a %i ms sampler", (period) => {
  test("a 10 ms press of any switch is pressed and held once: a ship's in the very next tick, any by the second", () => {
    fc.assert(
      fc.property(samplers(period), starts, fc.constantFrom(...Object.keys(BUTTONS)), (sampler, from, name) => {
        const { at, presses } = sampled([closure(name, from, 10)], sampler);
        const tick = at(from).pressed || BUTTONS[name] & (STICK | STICK2) ? at(from) : at(at(from).ms + 1);
        expect(tick).toMatchObject({ pressed: BUTTONS[name], held: BUTTONS[name] });
        expect(presses(~0)).toBe(1);
      }),
      runs(500),
    );
  });

  test("bounce never makes two presses, nor a gap in a hold", () => {
    fc.assert(
      fc.property(samplers(period), starts, fc.nat(200), chatter, chatter, (sampler, from, ms, lead, tail) => {
        const { ticks, presses } = sampled([closure("fire", from, 26 + ms, lead, tail)], sampler);
        expect(presses(FIRE)).toBe(1);
        expect(ticks.map((tick) => tick.held).join("")).toMatch(/^0+8+0+$/);
      }),
      runs(1000),
    );
  });

  test("taps far faster than a finger's all count", () => {
    fc.assert(
      fc.property(samplers(period), starts, (sampler, from) => {
        const taps = Array.from({ length: 12 }, (_, n) => closure("fire", from + n * (18 + 2 * period), 10));
        expect(sampled(taps, sampler).presses(FIRE)).toBe(12);
      }),
      runs(200),
    );
  });
});

test("two taps during one long frame are two presses", () => {
  const ticksAt = (ms) => ms >= 200 && ms % 17 === 0;
  expect(sampled([closure("fire", 50, 20), closure("fire", 150, 20)], { ticksAt }).presses(FIRE)).toBe(2);
});

test("a switch held at power-on is down in the first tick", () => {
  expect(sampled([closure("fire", 0, 500)], { phase: 3 }).ticks[0]).toMatchObject({ held: FIRE, pressed: FIRE });
});

test("a spike that is gone by the second look is no press", () => {
  const reads = [0, FIRE];
  const switches = new Switches({ ...tenSwitches(), read: () => reads.shift() ?? 0 }, { now: () => 0 });
  switches.poll();
  expect(switches.read()).toMatchObject({ held: 0, pressed: 0, closed: 0 });
});

test("a bit that stands for no switch is ignored", () => {
  const switches = new Switches({ ...wiringOf({ switches: { left: {} } }), read: () => 0xff }, { now: () => 0 });
  expect(switches.read()).toMatchObject({ held: LEFT, closed: 1 });
});

test("a glitch under 4 ms starts no game, opens no menu, and works the ship only if a tick falls inside it", () => {
  for (const name of ["start1", "start2", "service", "slam", "fire", "hyperspace"]) {
    for (let from = 50; from < 150; from++) {
      for (const ms of [1, 2, 3]) {
        const { at, presses } = sampled([closure(name, from, ms)]);
        expect(presses(~0)).toBe(BUTTONS[name] & STICK && at(from).ms < from + ms ? 1 : 0);
      }
    }
  }
});

test("a 10 ms press is not taken for a glitch when samples come late, up to 10 ms apart", () => {
  fc.assert(
    fc.property(samplers(10), starts, fc.constantFrom("fire", "start1"), (sampler, from, name) => {
      expect(sampled([closure(name, from, 10)], sampler).presses(~0)).toBe(1);
    }),
    runs(1000),
  );
});

test("a switch that never stops chattering holds up no other", () => {
  const buzz = { name: "left", until: 400, closedAt: (now) => now % 7 < 3 };
  expect(sampled([buzz, closure("fire", 100, 10), closure("fire", 130, 10)]).presses(FIRE)).toBe(2);
});

test("one switch works several controls, and several switches one control", () => {
  const wiring = wiringOf({ switches: { fire: {}, red: { controls: ["fire", "start1"] } } });
  const { at, presses } = sampled([closure("fire", 100, 500), closure("red", 300, 50)], { wiring });
  expect(at(300).pressed).toBe(FIRE | START1);
  expect(at(450).held).toBe(FIRE);
  expect(presses(FIRE)).toBe(2);
});

test("a player may thrust for three minutes; after that the button is stuck, and is ignored until it opens", () => {
  const { at } = sampled([closure("thrust", 100, 182_000), closure("thrust", 182_200, 100)], {
    clockStart: 2 ** 31 - 90_000,
  });
  expect(at(180_000)).toMatchObject({ held: THRUST, stuck: 0 });
  expect(at(181_000)).toMatchObject({ held: 0, stuck: THRUST, closed: THRUST });
  expect(at(182_200)).toMatchObject({ held: THRUST, pressed: THRUST, stuck: 0 });
});

test("a button that has been closed since power-on is stuck after 10 s, and the others work", () => {
  const { at } = sampled([closure("left", 0, 13_000), closure("right", 100, 12_500)]);
  expect(at(9000).held).toBe(LEFT | RIGHT);
  expect(at(12_000)).toMatchObject({ held: RIGHT, stuck: LEFT });
});

describe("with three buttons", () => {
  const wiring = THREE_BUTTONS;
  const thrusting = [closure("left", 20, 900), closure("right", 40, 800)];

  test("left with right is thrust in place of turning, and the one that stays down turns again", () => {
    const { at, presses } = sampled(thrusting, { wiring });
    expect([30, 100, 870].map((ms) => at(ms).held)).toEqual([LEFT, THRUST, LEFT]);
    expect([LEFT, RIGHT, THRUST].map(presses)).toEqual([1, 0, 1]);
  });

  test("a ship can fire while it thrusts", () => {
    const { at, presses } = sampled([...thrusting, closure("red", 200, 60), closure("red", 320, 60)], { wiring });
    expect(at(230).held).toBe(THRUST | FIRE | START1);
    expect([FIRE, HYPERSPACE].map(presses)).toEqual([2, 0]);
  });

  test("all three for 150 ms is hyperspace, and for 143 ms it is not", () => {
    fc.assert(
      fc.property(samplers(), starts, (sampler, from) => {
        const jumps = (ms) =>
          sampled([...thrusting, closure("red", from, ms)], { ...sampler, wiring }).presses(HYPERSPACE);
        expect([143, 150, 700].map(jumps)).toEqual([0, 1, 1]);
      }),
      runs(300),
    );
  });

  test("all three hold hyperspace alone, and letting go of one fires nothing", () => {
    const { at, presses } = sampled([...thrusting, closure("red", 100, 1000)], { wiring });
    expect([500, 870].map((ms) => at(ms).held)).toEqual([HYPERSPACE, LEFT | FIRE | START1]);
    expect(presses(FIRE)).toBe(1);
  });

  test("a stuck button makes no chord", () => {
    const { at } = sampled([closure("left", 0, 13_000), closure("right", 12_000, 200)], { wiring });
    expect(at(12_100).held).toBe(RIGHT);
  });
});
