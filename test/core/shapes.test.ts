import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Box, collide } from "../../src/core/collision";
import { Segment } from "../../src/kit/scenery";
import { Field } from "../../src/core/field";
import { Mix } from "../../src/core/mix";
import { kind, Nature, STEADY, touches } from "../../src/core/nature";
import { Solid } from "../../src/core/thing";
import { units } from "../../src/kit/units";

const OPEN = new Field(units(1024), units(768));
const WALLED = new Field(units(1024), units(768), false);
const HARD = kind("hard");
const STILL = new Nature([HARD, STEADY]);
const BOUNCY = new Nature(
  [HARD],
  touches(HARD, (self, other, transaction) => transaction.bounce(self, other)),
);

const ball = (x, y, radius, vx = 0, vy = 0, nature = BOUNCY) =>
  Object.assign(new Solid(...[x, y, vx, vy, radius].map(units), 0), { nature });
const box = (...numbers) => Object.assign(new Box(...numbers.map(units)), { nature: STILL });
const line = (...numbers) => Object.assign(new Segment(...numbers.map(units)), { nature: STILL });
const inUnits = (...values) => values.map((it) => Math.round((it / units(1)) * 100) / 100 + 0);

function played(field, ticks, ...things) {
  const mix = new Mix(field);
  for (const thing of things) mix.add(thing);
  for (let tick = 0; tick < ticks; tick++) mix.cycle();
  return mix;
}

describe("a touch", () => {
  const near = (limit) => fc.integer({ min: -limit * 10, max: limit * 10 }).map((it) => it / 10);
  const fromBox = (x, y, [across, down]) =>
    Math.hypot(Math.max(Math.abs(x) - Math.abs(across), 0), Math.max(Math.abs(y) - Math.abs(down), 0));
  const fromLine = (x, y, [across, down]) => {
    const along = Math.min(Math.max((x * across + y * down) / (across ** 2 + down ** 2 || 1), -1), 1);
    return Math.hypot(x - along * across, y - along * down);
  };

  it.each([
    ["box", fromBox, ([across, down]) => box(500, 400, 2 * Math.abs(across), 2 * Math.abs(down))],
    ["line", fromLine, ([across, down]) => line(500 - across, 400 - down, 500 + across, 400 + down)],
  ])("of a ball and a %s agrees with their nearest approach during the tick", (_name, distance, make) => {
    const half = fc.tuple(near(60), near(60));
    const outcomes = new Set();
    const property = fc.property(near(70), near(70), near(20), near(20), half, (x, y, vx, vy, size) => {
      const [shape, round] = [make(size), ball(500 + x, 400 + y, 10, vx, vy)];
      const gaps = Array.from({ length: 101 }, (_, n) => distance(x - (vx * n) / 100, y - (vy * n) / 100, size) - 10);
      const gap = Math.min(...gaps);
      const touched = collide(shape, round, OPEN);
      outcomes.add(touched);
      return Math.abs(gap) < 0.6 || (touched === gap < 0 && touched === collide(round, shape, OPEN));
    });
    fc.assert(property, { seed: 5, numRuns: 5000 });
    expect(outcomes.size).toBe(2);
  });

  it("of two boxes needs them to overlap both ways", () => {
    const others = [box(139, 109, 40, 10), box(140, 100, 40, 10), box(100, 110, 40, 10)];
    expect(others.map((it) => collide(box(100, 100, 40, 10), it, OPEN))).toEqual([true, false, false]);
  });

  it("of a line needs the other to reach the line, and not only the box round it", () => {
    const others = [box(200, 200, 20, 20), box(270, 130, 20, 20), line(100, 300, 300, 100), line(210, 190, 300, 100)];
    expect(others.map((it) => collide(line(100, 100, 300, 300), it, OPEN))).toEqual([true, false, true, false]);
  });

  it("reaches across the wrap, but not through walls", () => {
    const touched = [OPEN, WALLED].map((field) => collide(box(10, 100, 40, 40), ball(1020, 100, 4), field));
    expect(touched).toEqual([true, false]);
  });
});

describe("a bounce", () => {
  it.each([
    ["the top of a box", [490, 330, 3, 4], () => [box(500, 400, 100, 40)], [3, -4]],
    ["the side of a box", [400, 390, 4, 1], () => [box(500, 400, 100, 40)], [-4, 1]],
    ["the seam of two boxes, once", [490, 330, 1, 4], () => [box(450, 400, 100, 40), box(550, 400, 100, 40)], [1, -4]],
    ["a slope", [500, 340, 0, 5], () => [line(400, 300, 600, 500)], [5, 0]],
    ["a line, from below", [500, 460, 2, -5], () => [line(0, 400, 1024, 400)], [2, 5]],
    ["a ball", [440, 400, 5, 0], () => [ball(500, 400, 20, 0, 0, STILL)], [-5, 0]],
  ])("off %s mirrors the velocity", (_name, [x, y, vx, vy], others, after) => {
    const it = ball(x, y, 8, vx, vy);
    played(OPEN, 20, it, ...others());
    expect(inUnits(it.vx, it.vy)).toEqual(after);
  });

  it("off a moving bat never lets the ball through, and leaves it the faster of the two speeds", () => {
    const speeds = [fc.integer({ min: 1, max: 20 }), fc.integer({ min: -19, max: 20 })];
    const property = fc.property(...speeds, fc.integer({ min: 1, max: 16 }), fc.nat(19), (rise, fall, size, gap) => {
      fc.pre(rise + fall > 2);
      const bat = Object.assign(box(500, 700, 128, size), { nature: new Nature([HARD]), vy: units(-rise) });
      const it = ball(500, 670 - gap, size, 0, fall);
      const mix = played(OPEN, 0, bat, it);
      for (let tick = 0; tick < 18; tick++) {
        mix.cycle();
        expect(it.y).toBeLessThan(bat.y);
      }
      expect(inUnits(it.vy)).toEqual([-Math.max(rise, Math.abs(fall))]);
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });

  it.each([
    ["older", (a, b) => [a, b]],
    ["younger", (a, b) => [b, a]],
  ])("leaves each of two balls its own speed, when the faster is the %s", (_name, inOrder) => {
    const [fast, slow] = [ball(400, 400, 8, 9, 0), ball(500, 400, 8, -1, 0)];
    played(OPEN, 15, ...inOrder(fast, slow));
    expect(inUnits(fast.vx, slow.vx)).toEqual([-9, 1]);
  });

  it("turns both of two balls, and a steady one too", () => {
    const steady = new Nature([HARD, STEADY], ...BOUNCY.subscriptions);
    const [left, right] = [ball(400, 400, 8, 4, 0, steady), ball(500, 400, 8, -3, 0)];
    played(OPEN, 30, left, right);
    expect([inUnits(left.vx, right.vx), left.x < right.x]).toEqual([[-4, 3], true]);
  });

  it("keeps a small, fast ball inside a triangle of lines for a minute, at its speed", () => {
    const it = ball(500, 400, 2, 15, 11);
    const mix = played(WALLED, 0, it, line(300, 500, 700, 500), line(700, 500, 520, 200), line(520, 200, 300, 500));
    for (let tick = 0; tick < 3600; tick++) {
      mix.cycle();
      const [x, y] = inUnits(it.x, it.y);
      expect(y < 500 && (x - 520) * 300 < (y - 200) * 180 && (520 - x) * 300 < (y - 200) * 220).toBe(true);
    }
    expect(Math.hypot(...inUnits(it.vx, it.vy)) / Math.hypot(15, 11)).toBeCloseTo(1, 1);
  });
});

describe("walls", () => {
  it("turn back each solid, steady or not, as its edge reaches one, and say which", () => {
    const it = ball(900, 100, 10, 20, -7, new Nature([STEADY]));
    const heard = [];
    it.hitWall = (wall) => heard.push([wall, ...inUnits(/left|right/.test(wall) ? it.x : it.y)]);
    played(WALLED, 125, it);
    expect(heard).toEqual([
      ["right", 1014],
      ["top", 10],
      ["left", 10],
      ["right", 1014],
      ["bottom", 758],
    ]);
  });

  it("hold a box that keeps pushing against one quite still", () => {
    const bat = Object.assign(box(900, 700, 120, 10), {
      nature: new Nature([]),
      update: () => void (bat.vx = units(9)),
    });
    const mix = played(WALLED, 10, bat);
    const places = Array.from({ length: 4 }, () => (mix.cycle(), bat.x));
    expect(inUnits(...places)).toEqual([964, 964, 964, 964]);
  });

  it("let a solid leave the mix when it comes to one", () => {
    const it = ball(500, 700, 8, 0, 9);
    it.hitWall = (_wall, transaction) => transaction.remove(it);
    expect(played(WALLED, 7, it).things()).toEqual([]);
  });

  it("leave no shorter way round", () => {
    expect([OPEN, WALLED].flatMap((field) => inUnits(field.across(units(1000), units(10))))).toEqual([34, -990]);
  });
});
