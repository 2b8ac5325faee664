import { describe, expect, it } from "vitest";
import { Asteroid } from "../../../src/games/classic/asteroid";
import { Cue } from "../../support/catalogue";
import { SPLAT } from "../../../src/kit/splat";
import { ASTEROID } from "../../../src/games/classic/kinds";
import { SCORE, Score } from "../../../src/kit/score";
import { Thumper } from "../../../src/games/classic/thumper";
import { units } from "../../../src/kit/units";
import { WaveChecker } from "../../../src/games/classic/wave-checker";
import { Table, placeOf, speedOf, times, velocityOf } from "./table";

const radii = (table) => table.all(ASTEROID).map((rock) => rock.radius / units(1));

/** Shoots the oldest rock, and waits for the points. */
function shoot(table, missiles = 1, options) {
  const rock = table.all(ASTEROID)[0];
  times(missiles, (i) => table.missile(placeOf(rock)[0] + 5 * i, placeOf(rock)[1], options));
  table.run(2);
}

describe("a rock", () => {
  it.each([
    [0, 20, [24, 24]],
    [1, 50, [12, 12]],
    [2, 100, []],
  ])("of size %i pays %i and leaves %j and a splat", (size, points, children) => {
    const table = new Table();
    table.rock(300, 300, size);
    shoot(table);
    expect([table.scorecard.score, radii(table), table.count(SPLAT)]).toEqual([points, children, 1]);
  });

  it("scores and splits once, however many things hit it in a tick", () => {
    const table = new Table();
    table.rock(300, 300);
    table.missile(280, 300, { scores: false });
    shoot(table, 2);
    expect([table.scorecard.score, radii(table), table.count(SPLAT)]).toEqual([20, [24, 24], 1]);
  });

  it("pays nothing when the saucer shoots it", () => {
    const table = new Table();
    table.rock(300, 300);
    shoot(table, 1, { scores: false });
    expect([table.scorecard.score, radii(table)]).toEqual([0, [24, 24]]);
  });

  it("pays when the ship rams it, across the wrap too", () => {
    const table = new Table();
    table.rock(1010, 760);
    table.ship(10, 10);
    table.run(2);
    expect(table.scorecard).toMatchObject({ score: 20, ships: 2 });
  });

  it("passes through another rock", () => {
    const table = new Table();
    table.rock(300, 300, 0, 50);
    table.rock(400, 300, 0, -50);
    table.run(120);
    expect(radii(table)).toEqual([48, 48]);
  });

  it("leaves fewer children rather than make a 28th", () => {
    const table = new Table();
    times(26, (i) => table.rock(100 + 120 * (i % 7), 100 + 120 * Math.floor(i / 7)));
    for (const rock of table.all(ASTEROID).slice(0, 3)) table.missile(...placeOf(rock));
    table.run();
    expect(table.count(ASTEROID)).toBe(27);
  });

  it("in arcade starts at 46 to 123 on each axis, and its children stay within 46 to 238", () => {
    const { world } = new Table();
    const rocks = times(300, () => new Asteroid(world, 0, 0));
    const axes = rocks.flatMap(velocityOf);
    expect(axes.every((it) => Math.abs(it) > 45.9 && Math.abs(it) < 123.1)).toBe(true);
    expect(axes.filter((it) => it < 0).length).toBeGreaterThan(250);
    const children = rocks.map((rock) => new Asteroid(world, 0, 0, 2, new Asteroid(world, 0, 0, 1, rock)));
    const speeds = children.flatMap(velocityOf).map((it) => Math.round(Math.abs(it)));
    expect([Math.min(...speeds), Math.max(...speeds)]).toEqual([46, 238]);
  });

  it("in gentle flies at 100, and so do its children", () => {
    const { world } = new Table({ tuning: "gentle" });
    const parent = new Asteroid(world, 0, 0);
    for (const rock of [parent, ...times(50, () => new Asteroid(world, 0, 0, 1, parent))]) {
      expect(speedOf(rock)).toBeCloseTo(100, 0);
    }
  });

  it("has several outlines", () => {
    const { world } = new Table();
    expect(new Set(times(40, () => new Asteroid(world, 0, 0).look)).size).toBe(4);
  });
});

describe("a splat", () => {
  it("touches nothing, and is gone within 2 s", () => {
    const table = new Table();
    table.ship(300, 300);
    table.missile(300, 300, { scores: false });
    table.run();
    table.rock(300, 300, 2);
    expect(table.until(() => table.count(SPLAT) === 0)).toBeLessThanOrEqual(120);
    expect(table.count(ASTEROID)).toBe(1);
  });
});

describe("waves", () => {
  it.each([
    ["arcade", 2],
    ["gentle", 4],
  ])("come as 4, 6, 8, 10, 11, 11, in %s %i s after the field is cleared, and never in a flood", (tuning, gap) => {
    const table = new Table({ tuning });
    table.add(new WaveChecker(table.world));
    const sizes = times(6, (wave) => {
      const wait = table.until(() => table.count(ASTEROID) > 0);
      if (wave > 0) expect(wait / 60).toBeCloseTo(gap, 1);
      table.run(600);
      const rocks = table.all(ASTEROID);
      rocks.forEach((rock) => (rock.size = 2));
      table.remove(...rocks);
      return rocks.length;
    });
    expect(sizes).toEqual([4, 6, 8, 10, 11, 11]);
    expect(table.scorecard.wave).toBe(6);
  });

  it("do not come between a last rock and its children", () => {
    const table = new Table();
    table.rock(300, 300);
    table.add(new WaveChecker(table.world));
    shoot(table);
    table.run(600);
    expect([table.scorecard.wave, table.count(ASTEROID)]).toEqual([0, 2]);
  });

  it("start on the edges, clear of a ship that is on one", () => {
    for (let seed = 0; seed < 40; seed++) {
      const table = new Table({ seed });
      table.scorecard.wave = 5;
      const ship = table.ship(seed % 2 ? 1020 : 25 * seed, seed % 2 ? 19 * seed : 3);
      table.add(new WaveChecker(table.world));
      table.until(() => table.count(ASTEROID) > 0);
      for (const rock of table.all(ASTEROID)) {
        const { field } = table.world;
        expect(rock.x * rock.y).toBe(0);
        expect(Math.hypot(field.across(ship.x, rock.x), field.down(ship.y, rock.y))).toBeGreaterThanOrEqual(units(192));
      }
    }
  });
});

describe("the score keeper", () => {
  it("absorbs each score once", () => {
    const table = new Table();
    [20, 50, 100].forEach((points) => table.add(new Score(points)));
    table.run(3);
    expect([table.scorecard.score, table.count(SCORE)]).toEqual([170, 0]);
  });

  it.each([
    [10_000, 6],
    [12_000, 5],
    [0, 3],
  ])("with a bonus at %i has %i ships at 30,000", (bonus, ships) => {
    const table = new Table({ bonus });
    const sounds = times(30, () => [table.add(new Score(1000)), ...table.run()][1]);
    expect(table.scorecard.ships).toBe(ships);
    expect(sounds.filter((it) => it & Cue.extraShip)).toHaveLength(ships - 3);
  });

  it("stops at 9,999,990, and gives no more ships there", () => {
    const table = new Table();
    table.add(new Score(9_999_900));
    times(50, () => [table.add(new Score(1000)), table.run()]);
    expect(table.scorecard).toMatchObject({ score: 9_999_990, ships: 3 + 999 });
  });
});

describe("the thumper", () => {
  const THUMPS = Cue.lowThump | Cue.highThump;
  const beats = (sounds) => sounds.flatMap((it, tick) => (it & THUMPS ? [tick] : []));
  const gaps = (sounds) => beats(sounds).flatMap((tick, i, all) => (i > 0 ? [tick - all[i - 1]] : []));

  function beating() {
    const table = new Table();
    table.ship();
    table.add(new Thumper(table.world.cues));
    return [table, table.rock(50, 50, 2)];
  }

  it("beats low and high in turn, from 0.85 s apart down to 0.2 s over 42 s", () => {
    const sounds = beating()[0].run(50 * 60);
    expect(sounds.filter(Boolean).slice(0, 3)).toEqual([Cue.lowThump, Cue.highThump, Cue.lowThump]);
    expect(gaps(sounds)[0]).toBe(51);
    expect(gaps(sounds.slice(21 * 60))[0]).toBeCloseTo(31.5, -0.5);
    expect(new Set(gaps(sounds.slice(43 * 60)))).toEqual(new Set([12]));
  });

  it("is silent with no rocks, and starts over with the next", () => {
    const [table, rock] = beating();
    table.run(30 * 60);
    table.remove(rock);
    expect(beats(table.run(120))).toEqual([]);
    table.rock(50, 50, 2);
    expect(gaps(table.run(120))[0]).toBe(51);
  });

  it("is silent with no ship", () => {
    const [table] = beating();
    table.missile(512, 384, { scores: false });
    table.run(2);
    expect(beats(table.run(170))).toEqual([]);
  });
});
