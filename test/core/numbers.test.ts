import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TURN, angleOf, cosine, signed, sine } from "../../src/core/angle";
import { WHOLE, divide, scale } from "../../src/core/fixed";
import { lengthOf, wrap } from "../../src/core/field";
import { Random } from "../../src/core/random";

const seeded = { seed: 1979, numRuns: 2000 };

describe("fixed point", () => {
  it("divides as whole numbers do, whatever their signs", () => {
    const any = fc.integer({ min: 1 - 2 ** 31 });
    const cases = fc.tuple(any, fc.oneof(any, fc.integer({ min: -100, max: 100 })).filter(Boolean));
    fc.assert(
      fc.property(cases, ([a, b]) => divide(a, b) === Math.trunc(a / b)),
      seeded,
    );
  });

  it("refuses to divide by 0, which would never end", () => {
    expect(() => divide(5, 0)).toThrow("divide() cannot divide by 0.");
  });

  it("wraps a place from any number of laps away", () => {
    expect([-2048, -1025, -1024, -1, 0, 1023, 1024, 3000].map((it) => wrap(it, 1024))).toEqual([
      0, 1023, 0, 1023, 0, 1023, 0, 952,
    ]);
  });

  it("finds the length of any vector to 1 part in 8,000", () => {
    const part = fc.oneof(fc.integer({ min: -(2 ** 27), max: 2 ** 27 }), fc.integer({ min: -40_000, max: 40_000 }));
    const near = (x, y) => Math.abs(lengthOf(x, y) - Math.hypot(x, y)) <= 1 + Math.hypot(x, y) / 8000;
    fc.assert(fc.property(part, part, near), seeded);
  });

  it("scales any length by any ratio without losing more than the last bit", () => {
    const cases = fc.tuple(fc.integer({ min: -(2 ** 27), max: 2 ** 27 }), fc.integer({ min: -WHOLE, max: WHOLE }));
    fc.assert(
      fc.property(cases, ([value, ratio]) => Math.abs(scale(value, ratio) - (value * ratio) / WHOLE) < 1),
      seeded,
    );
  });
});

describe("angles", () => {
  it("has a sine and a cosine that are good to 1 part in 3,000 all the way round", () => {
    let worst = 0;
    for (let angle = -TURN; angle <= TURN; angle += 7) {
      const radians = (2 * Math.PI * angle) / TURN;
      worst = Math.max(worst, Math.abs(sine(angle) / WHOLE - Math.sin(radians)));
      worst = Math.max(worst, Math.abs(cosine(angle) / WHOLE - Math.cos(radians)));
    }
    expect(worst).toBeLessThan(1 / 3000);
  });

  it("is exact at the quarter turns", () => {
    expect([0, 1, 2, 3].map((quarter) => sine((quarter * TURN) / 4))).toEqual([0, WHOLE, 0, -WHOLE]);
  });

  it("finds the direction of a vector to half a degree", () => {
    for (let angle = 0; angle < TURN; angle += 97) {
      const found = angleOf(cosine(angle) << 11, sine(angle) << 11);
      expect(Math.abs(signed(found - angle))).toBeLessThan(TURN / 720);
    }
  });
});

describe("random numbers", () => {
  const draw = (count, roll) => Array.from({ length: count }, roll);

  it("repeat for a seed and differ between neighbouring seeds", () => {
    const run = (seed) => {
      const random = new Random(seed);
      return draw(5, () => random.next());
    };
    expect(run(7)).toEqual(run(7));
    expect(new Set([0, 1, 2, 3].flatMap(run)).size).toBe(20);
  });

  it("give every face of a die its share", () => {
    const random = new Random(1);
    const faces = new Array(63).fill(0);
    for (let i = 0; i < 63_000; i++) faces[random.below(63)]++;
    expect(faces).toHaveLength(63);
    expect(Math.min(...faces)).toBeGreaterThan(880);
    expect(Math.max(...faces)).toBeLessThan(1120);
  });

  it("stay within their limits, and reach both sides, but never the upper limit", () => {
    const random = new Random(2);
    expect(new Set(draw(100, () => random.within(2)))).toEqual(new Set([-2, -1, 0, 1]));
    const rolls = draw(5000, () => random.within(100_000));
    expect(Math.min(...rolls)).toBeGreaterThanOrEqual(-100_000);
    expect(Math.min(...rolls)).toBeLessThan(-99_000);
    expect(Math.max(...rolls)).toBeLessThanOrEqual(100_000);
    expect(Math.max(...rolls)).toBeGreaterThan(99_000);
  });
});
