import { describe, expect, it } from "vitest";
import { fieldFor } from "../../../src/kit/game";
import { ASTEROID, SAUCER, SHIP } from "../../../src/games/classic/kinds";
import { SaucerMaker } from "../../../src/games/classic/saucer-maker";
import { FIRE, HYPERSPACE } from "../../../hal/ports";
import { units } from "../../../src/kit/units";
import { WaveChecker } from "../../../src/games/classic/wave-checker";
import { Table, newGame, placeOf, times } from "./table";

const SHAPES = times(16, (i) => 544 + 32 * i).flatMap((side) => [
  [1024, side],
  [side, 1024],
]);
const EXTREMES = SHAPES.filter((shape) => shape.includes(544) || shape.includes(576) || shape[0] === shape[1]).slice(
  0,
  5,
);
const apart = (a, b, side) => Math.min(Math.abs(a - b), side - Math.abs(a - b));

it.each([
  [320, 240, 1024, 768],
  [480, 320, 1024, 672],
  [240, 135, 1024, 576],
  [172, 320, 544, 1024],
  [240, 280, 864, 1024],
  [240, 240, 1024, 1024],
])("a panel of %i x %i has a field of %i x %i", (width, height, ...size) => {
  const field = fieldFor(width, height);
  expect([field.width, field.height]).toEqual(size.map(units));
});

describe("on every shape of field", () => {
  it("each wave is whole, on the edges and 192 units clear of the ship, wherever that is", () => {
    for (const panel of SHAPES) {
      const [width, height] = panel;
      for (let seed = 0; seed < 20; seed++) {
        const table = new Table({ panel, seed });
        const [x, y] = seed & 1 ? [(seed * 7) % 150, (seed * 101) % height] : [(seed * 101) % width, (seed * 7) % 150];
        table.ship(x, y);
        table.scorecard.wave = seed % 5;
        table.add(new WaveChecker(table.world));
        table.until(() => table.scorecard.wave > seed % 5);
        const rocks = table.all(ASTEROID).map(placeOf);
        expect(rocks).toHaveLength([4, 6, 8, 10, 11][seed % 5]);
        const wrong = ([a, b]) =>
          a * b !== 0 ||
          a + b < 0 ||
          a >= width ||
          b >= height ||
          Math.max(apart(a, x, width), apart(b, y, height)) < 192;
        expect(rocks.filter(wrong), `${panel}`).toEqual([]);
      }
    }
  });

  it("a ship at rest cannot shoot itself, whichever way it points", () => {
    for (const panel of SHAPES.slice(0, 8)) {
      for (const tuning of ["arcade", "gentle"]) {
        const table = new Table({ panel, tuning });
        const ship = table.ship(200, 200);
        for (const heading of [0, 1, 2, 3].flatMap((quarter) => times(7, (i) => quarter * 16384 + (i - 3) * 200))) {
          ship.heading = heading & 0xffff;
          table.run(tuning === "gentle" ? 185 : 75, FIRE);
        }
        expect(table.scorecard.ships, `${panel} ${tuning}`).toBe(3);
      }
    }
  });

  it("a jump lands a tenth of the field from every edge", () => {
    for (const panel of SHAPES) {
      const table = new Table({ panel });
      const ship = table.ship(200, 200);
      table.world.tuning = { ...table.world.tuning, hyperspaceFails: () => false };
      const shares = times(
        40,
        () => (table.run(4, HYPERSPACE), placeOf(ship).map((it, axis) => it / panel[axis])),
      ).flat();
      expect(shares.filter((it) => it < 0.1 || it > 0.9)).toEqual([]);
    }
  });

  it("a blocked centre gives way after 10 s to a place that is 128 units from the edges", () => {
    for (const panel of SHAPES) {
      const table = new Table({ panel });
      const ship = table.ship(200, 200);
      table.rock(200, 200, 2);
      table.rock(panel[0] / 2, panel[1] / 2);
      table.run(2);
      expect(table.until(() => table.count(SHIP)) / 60).toBeCloseTo(13, 0);
      expect(placeOf(ship).filter((it, axis) => it < 128 || it > panel[axis] - 128)).toEqual([]);
    }
  });

  it("a saucer crosses from one side to the other, and leaves", () => {
    for (const panel of SHAPES) {
      const table = new Table({ panel });
      table.add(new SaucerMaker(table.world));
      table.until(() => table.count(SAUCER));
      const [saucer] = table.all(SAUCER);
      expect(placeOf(saucer)[0]).toBeLessThan(3);
      table.until(() => !saucer.inMix);
      expect(placeOf(saucer)[0]).toBeGreaterThan(panel[0] - 3);
    }
  });
});

it.each(EXTREMES)("on a field of %i x %i the pilot clears the first wave in most games", (...panel) => {
  const cleared = times(5, (seed) => {
    const game = newGame({ field: fieldFor(...panel), seed, piloted: true });
    while (!game.over && game.scorecard.wave < 2) {
      game.tick();
    }
    return game.scorecard.wave === 2;
  });
  expect(cleared.filter(Boolean).length).toBeGreaterThanOrEqual(4);
});
