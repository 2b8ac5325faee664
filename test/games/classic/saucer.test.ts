import { describe, expect, it } from "vitest";
import { Cue } from "../../support/catalogue";
import { SPLAT } from "../../../src/kit/splat";
import { ASTEROID, SAUCER, SAUCER_MISSILE, SHIP } from "../../../src/games/classic/kinds";
import { Saucer } from "../../../src/games/classic/saucer";
import { SaucerMaker } from "../../../src/games/classic/saucer-maker";
import { TUNINGS } from "../../../src/games/classic/tuning";
import { units } from "../../../src/kit/units";
import { Table, placeOf, speedOf, times, velocityOf } from "./table";

const saucerOn = (table, small = false, y = 100, side = 1) => table.add(new Saucer(table.world, small, side, units(y)));
const bearing = ([x, y]) => (Math.atan2(y, x) * 180) / Math.PI;
const apart = (a, b) => Math.abs(((a - b + 540) % 360) - 180);

/** For each seed, the degrees between the first shot's path and the line to `target(ship)`, across the wrap. */
function misses(options, small, score, target = placeOf) {
  return times(200, (seed) => {
    const table = new Table({ ...options, seed });
    table.scorecard.score = score;
    const ship = table.ship(900, 650, 0, 60);
    const saucer = saucerOn(table, small);
    table.until(() => table.count(SAUCER_MISSILE) > 0);
    const [[x, y], [fromX, fromY]] = [target(ship), placeOf(saucer)];
    return apart(bearing(velocityOf(table.all(SAUCER_MISSILE)[0])), bearing([x - 1024 - fromX, y - 768 - fromY]));
  });
}

describe("a saucer", () => {
  it.each([
    ["arcade", 123, 126],
    ["gentle", 150, 90],
  ])("in %s flies at %i, enters level, and every %i ticks goes level or at 45 degrees", (tuning, speed, period) => {
    const slopes = [];
    for (let seed = 0; seed < 60; seed++) {
      const table = new Table({ tuning, seed });
      const saucer = saucerOn(table, false, 100, -1);
      const courses = times(3 * period - 1, () => [table.run(), Math.round(bearing(velocityOf(saucer)))][1]);
      expect(speedOf(saucer)).toBeCloseTo(speed, 0);
      expect(courses[0]).toBe(180);
      expect(courses.every((it, tick) => it === courses[Math.max(tick - ((tick + 1) % period), 0)])).toBe(true);
      slopes.push(courses[period], courses[2 * period]);
    }
    expect(new Set(slopes)).toEqual(new Set([180, 135, -135]));
    expect(slopes.filter((it) => it === 180).length / slopes.length).toBeCloseTo(0.5, 0.6);
  });

  it("warbles until it leaves at the far edge, with no splat and no timer left behind", () => {
    const table = new Table();
    const saucer = saucerOn(table, true);
    expect(table.run(100).every((it) => it === Cue.smallSaucer)).toBe(true);
    table.until(() => !saucer.inMix);
    expect(placeOf(saucer)[0]).toBeGreaterThan(1020);
    expect(table.run()).toEqual([0]);
    expect(table.all()).toHaveLength(1);
  });

  it.each([
    [false, 200],
    [true, 1000],
  ])("(small: %s) pays %i when it is shot", (small, points) => {
    const table = new Table();
    saucerOn(table, small);
    table.missile(50, 100);
    table.run(30);
    expect([table.scorecard.score, table.count(SAUCER), table.count(SPLAT)]).toEqual([points, 0, 1]);
  });

  it("and a rock break each other, for no points", () => {
    const table = new Table();
    saucerOn(table);
    table.rock(80, 100, 2);
    table.run(40);
    expect([table.scorecard.score, table.count(SAUCER), table.count(ASTEROID)]).toEqual([0, 0, 0]);
  });

  it.each([
    ["arcade", [39, 78, 117, 156, 195]],
    ["gentle", [30, 210]],
  ])("in %s fires at ticks %j", (tuning, ticks) => {
    const table = new Table({ tuning });
    table.ship(700, 500);
    saucerOn(table);
    expect(table.run(220).flatMap((it, tick) => (it & Cue.saucerFire ? [tick + 1] : []))).toEqual(ticks);
  });

  it("when large, shoots anywhere", () => {
    expect(misses({}, false, 0).filter((it) => it > 90).length).toBeGreaterThan(70);
  });

  it.each([
    [34_990, 22],
    [35_000, 11],
  ])("when small, at %i points shoots within %i degrees of the ship by the shorter way round", (score, spread) => {
    expect(Math.max(...misses({}, true, score))).toBeCloseTo(spread, -0.3);
  });

  it("in gentle aims 1 shot in 4 at where the ship will be in 1.5 s", () => {
    const ahead = (ship) => [placeOf(ship)[0], placeOf(ship)[1] + 1.5 * velocityOf(ship)[1]];
    const aimed = misses({ tuning: "gentle" }, false, 0, ahead).filter((it) => it < 4).length;
    expect(aimed / 200).toBeCloseTo(0.25, 0.8);
  });

  it("holds its fire while there is no ship", () => {
    const table = new Table();
    saucerOn(table);
    expect(table.run(400).some((it) => it & Cue.saucerFire)).toBe(false);
  });

  it("hurries off after a death, so that it does not keep the next ship waiting", () => {
    const table = new Table();
    table.ship(700, 500);
    saucerOn(table);
    table.missile(700, 500, { scores: false });
    table.run();
    expect(table.until(() => table.count(SHIP) === 1) / 60).toBeCloseTo(3, 1);
  });
});

describe("the saucer maker", () => {
  function arrivals(tuning, count) {
    const table = new Table({ tuning });
    table.add(new SaucerMaker(table.world));
    return times(count, () => {
      const wait = table.until(() => table.count(SAUCER) === 1) / 60;
      const [saucer] = table.all(SAUCER);
      const side = Math.round(placeOf(saucer)[0]);
      table.until(() => !saucer.inMix);
      return { wait, side, radius: saucer.radius / units(1) };
    });
  }

  it("in arcade waits 8.3 s, then 9.1 s and 0.4 s less each time, down to 2.1 s", () => {
    arrivals("arcade", 22).forEach(({ wait }, i) => {
      expect(wait).toBeCloseTo(i === 0 ? 8.3 : Math.max(9.1 - 0.4 * (i - 1), 2.1), 1);
    });
  });

  it("in gentle waits 7 s, and sends only large ones, from each side in turn", () => {
    arrivals("gentle", 8).forEach(({ wait, side, radius }, i) => {
      expect(wait).toBeCloseTo(7, 1);
      expect([side, radius]).toEqual([i % 2 ? 1024 : 0, 20]);
    });
  });

  it("in arcade sends no small one among the first three, then 3 in 4, and only those from 30,000 points", () => {
    const { random } = new Table().world;
    const share = (sent, score) =>
      times(1000, () => TUNINGS.arcade.saucerIsSmall(sent, score, random)).filter(Boolean).length / 1000;
    expect(share(2, 50_000)).toBe(0);
    expect(share(3, 29_990)).toBeCloseTo(0.75, 1);
    expect(share(3, 30_000)).toBe(1);
  });

  it("brings it in clear of the ship and the rocks, on either side of the wrap", () => {
    for (let seed = 0; seed < 30; seed++) {
      const table = new Table({ seed });
      table.add(new SaucerMaker(table.world));
      table.ship(10, 200);
      table.rock(1000, 500, 1);
      table.until(() => table.count(SAUCER) + table.count(SPLAT) > 0);
      table.run(2);
      expect([table.count(SAUCER), table.count(SPLAT)]).toEqual([1, 0]);
    }
  });

  it("sends it on time even when rocks line the whole edge", () => {
    const table = new Table();
    table.add(new SaucerMaker(table.world));
    times(6, (i) => table.rock(80, 128 * i));
    expect(table.until(() => table.count(SAUCER) > 0) / 60).toBeCloseTo(8.4, 1);
  });

  it("sends none while a ship is awaited", () => {
    const table = new Table();
    table.add(new SaucerMaker(table.world));
    table.ship(100, 100);
    table.rock(512, 384);
    table.missile(100, 100, { scores: false });
    table.run();
    table.until(() => table.count(SHIP) + table.count(SAUCER) > 0);
    expect(table.count(SAUCER)).toBe(0);
    expect(table.until(() => table.count(SAUCER) > 0)).toBeLessThan(5);
  });
});
