import { describe, expect, it } from "vitest";
import { CATALOGUE } from "../../../hal/hosts/games";
import { Ship } from "../../../src/games/classic/ship";
import { Cue } from "../../support/catalogue";
import { SPLAT } from "../../../src/kit/splat";
import { ASTEROID, MISSILE, SHIP } from "../../../src/games/classic/kinds";
import { Look } from "../../support/catalogue";
import { Saucer } from "../../../src/games/classic/saucer";
import { FIRE, HYPERSPACE, LEFT, RIGHT, THRUST } from "../../../hal/ports";
import { TUNINGS } from "../../../src/games/classic/tuning";
import { maskOf } from "../../support/masks";
import { TUNING_NAMES, Table, placeOf, speedOf, times, velocityOf } from "./table";

const headingOf = (ship) => (ship.heading * 360) / 65536;

describe("the ship", () => {
  it.each([
    ["arcade", 260],
    ["gentle", 200],
  ])("turns clockwise for right and back for left, in %s at %i degrees a second", (tuning, rate) => {
    const table = new Table({ tuning });
    const ship = table.ship();
    table.run(60, RIGHT);
    expect(headingOf(ship)).toBeCloseTo(rate, 0);
    table.run(60, LEFT);
    expect(ship.heading).toBe(0);
  });

  it("does not turn when left and right are both held", () => {
    const table = new Table();
    const ship = table.ship();
    table.run(30, LEFT | RIGHT);
    expect(ship.heading).toBe(0);
  });

  it.each([
    ["arcade", 235],
    ["gentle", 120],
  ])("gains speed along its heading, in %s %i a second", (tuning, gain) => {
    const table = new Table({ tuning });
    const ship = table.ship();
    const sounds = table.run(61, THRUST);
    expect(velocityOf(ship)[0]).toBeCloseTo(gain, 0);
    expect(ship.vy).toBe(0);
    expect(sounds.every((it) => it & Cue.thrust)).toBe(true);
  });

  it("tops out at 500 along a diagonal too", () => {
    const table = new Table();
    const ship = table.ship();
    table.run(10, RIGHT);
    table.run(300, THRUST);
    expect(speedOf(ship)).toBeLessThan(500.2);
    expect(speedOf(ship)).toBeGreaterThan(497);
  });

  it.each([
    ["arcade", 174, 0.5],
    ["gentle", 60, 0.61],
  ])("slows while it coasts, in %s over %i ticks to %f, and comes to rest", (tuning, ticks, part) => {
    const table = new Table({ tuning });
    const ship = table.ship(100, 100, 300, -300);
    table.run(ticks);
    expect(velocityOf(ship)[0] / 300).toBeCloseTo(part, 2);
    expect(velocityOf(ship)[1] / -300).toBeCloseTo(part, 2);
    table.run(3000);
    expect(speedOf(ship)).toBe(0);
  });

  it("wraps at every edge", () => {
    const table = new Table();
    const ship = table.ship(1022, 1, 300, -300);
    table.run();
    expect(placeOf(ship).map(Math.round)).toEqual([3, 764]);
  });

  it("drops in at three times its size and shrinks in 40 ticks", () => {
    const table = new Table();
    const ship = table.ship();
    const widths = times(41, () => [table.run(), maskOf(ship.look).width][1]);
    expect(widths[0] / widths[40]).toBeGreaterThan(2.6);
    expect(widths).toEqual([...widths].sort((a, b) => b - a));
    expect(widths[38]).toBeGreaterThan(widths[40]);
    expect(ship.look).toBe(Look.ship);
  });

  it("has a flame that flickers", () => {
    const table = new Table();
    const ship = table.ship();
    table.run(40);
    const looks = new Set(times(20, () => [table.run(1, THRUST), ship.look][1]));
    expect(looks.size).toBe(2);
    expect(looks.has(Look.ship)).toBe(false);
  });
});

describe("the controls", () => {
  it("fire one missile a press, however long it is held", () => {
    const table = new Table();
    table.ship();
    const sounds = table.run(30, FIRE);
    expect(table.count(MISSILE)).toBe(1);
    expect(sounds.filter((it) => it & Cue.shipFire)).toHaveLength(1);
  });

  it("keep at most four missiles in flight, and do not count the saucer's", () => {
    const table = new Table();
    table.ship();
    table.missile(10, 10, { scores: false });
    times(8, () => table.run(2, FIRE));
    expect(table.count(MISSILE)).toBe(5);
  });

  it("forget a press that was made while there was no ship", () => {
    const table = new Table();
    table.ship();
    table.missile(512, 384, { scores: false });
    table.run(2);
    table.run(250, FIRE | HYPERSPACE);
    expect(table.all(SHIP).map(placeOf)).toEqual([[512, 384]]);
    expect(table.count(MISSILE)).toBe(0);
  });
});

describe("a missile", () => {
  it.each([
    ["arcade", 485, 69],
    ["gentle", 167, 180],
  ])("in %s adds %i to the ship's velocity, and times out after %i ticks with one splat", (tuning, speed, life) => {
    const table = new Table({ tuning });
    const ship = table.ship(100, 100, 0, 50);
    table.run(1, FIRE);
    const [missile] = table.all(MISSILE);
    expect(velocityOf(missile)[0]).toBeCloseTo(speed, 0);
    expect(missile.vy).toBe(ship.vy);
    expect(table.until(() => !missile.inMix)).toBe(life);
    expect(table.count(SPLAT)).toBe(1);
  });

  it.each(TUNING_NAMES)("starts clear of its shooter in %s, whichever way that is flying", (tuning) => {
    for (let heading = 0; heading < 65536; heading += 2048) {
      const table = new Table({ tuning });
      const ship = table.ship(1020, 4, 350, -350);
      ship.heading = heading;
      table.run(20, FIRE | THRUST);
      expect([table.count(SHIP), table.count(MISSILE)]).toEqual([1, 1]);
    }
  });

  it("can kill the ship that fired it, for no points", () => {
    const table = new Table();
    table.ship();
    table.missile(400, 384, { vx: 485 });
    table.run(30);
    expect(table.scorecard).toMatchObject({ ships: 2, score: 0 });
  });

  it("does not pass through the edge of a small rock between ticks", () => {
    for (let start = 0; start < 22; start++) {
      const table = new Table();
      table.rock(500, 300, 2, -238);
      table.missile(300 + start, 313, { vx: 985 });
      table.run(20);
      expect(table.scorecard.score).toBe(100);
    }
  });

  it("and another missile destroy each other", () => {
    const table = new Table();
    table.missile(100, 100, { vx: 485 });
    table.missile(300, 100, { vx: -485, scores: false });
    table.run(20);
    expect(table.count(MISSILE)).toBe(0);
  });

  it("leaves no late splat once it has hit something", () => {
    const table = new Table();
    table.rock(200, 100, 2);
    table.missile(150, 100, { vx: 485 });
    const splats = new Set(times(200, () => [table.run(), ...table.all(SPLAT)].slice(1)).flat());
    expect(splats.size).toBe(1);
  });
});

describe("hyperspace", () => {
  /** With 19 rocks no jump fails. They sit in a corner, where no jump lands. */
  function crowded(options) {
    const table = new Table(options);
    times(19, () => table.rock(5, 5, 2));
    return table;
  }

  it("costs no ship, and keeps velocity and heading", () => {
    const table = crowded();
    const ship = table.ship(512, 384, 100, -50);
    ship.heading = 12345;
    table.run(1, HYPERSPACE);
    const velocity = velocityOf(ship);
    expect(table.until(() => table.count(SHIP) === 1)).toBeLessThanOrEqual(2);
    expect([velocityOf(ship), ship.heading]).toEqual([velocity, 12345]);
    table.run(5);
    expect([table.scorecard.ships, table.count(SPLAT)]).toEqual([3, 0]);
  });

  it("jumps once for a button that is held", () => {
    const table = crowded();
    const ship = table.ship();
    table.run(120, HYPERSPACE);
    expect(ship.age).toBe(117);
  });

  it.each([false, true])("lands at least a tenth of the field from every edge (upright: %s)", (upright) => {
    const table = crowded({ upright });
    const ship = table.ship(300, 300);
    const [width, height] = upright ? [768, 1024] : [1024, 768];
    const parts = times(300, () => [table.run(3, HYPERSPACE), placeOf(ship)][1]).flatMap(([x, y]) => [
      x / width,
      y / height,
    ]);
    expect(Math.min(...parts)).toBeGreaterThanOrEqual(0.1);
    expect(Math.min(...parts)).toBeLessThan(0.11);
    expect(Math.max(...parts)).toBeLessThanOrEqual(0.9);
    expect(Math.max(...parts)).toBeGreaterThan(0.89);
  });

  it("costs exactly one ship and makes exactly one splat when it fails", () => {
    const outcomes = times(400, (seed) => {
      const table = new Table({ seed });
      table.ship();
      table.run(20, HYPERSPACE);
      return [table.scorecard.ships, table.count(SPLAT), table.count(SHIP)].join();
    });
    expect(new Set(outcomes)).toEqual(new Set(["3,0,1", "2,1,0"]));
    expect(outcomes.filter((it) => it === "2,1,0").length / 400).toBeCloseTo(8 / 32, 1);
  });

  it("fails less often the more rocks there are", () => {
    const failures = (tuning, rocks) =>
      times(tuning.hyperspaceDie, (roll) => tuning.hyperspaceFails(roll, rocks)).filter(Boolean).length;
    expect([0, 4, 5, 6, 8, 17, 18, 19, 27].map((it) => failures(TUNINGS.arcade, it))).toEqual([
      8, 8, 7, 7, 6, 1, 1, 0, 0,
    ]);
    expect([0, 4, 18, 19, 27].map((it) => failures(TUNINGS.gentle, it))).toEqual([19, 15, 1, 0, 0]);
  });

  it("does not move the ship away before the rock has seen the hit", () => {
    const table = new Table();
    table.ship();
    table.rock(520, 384, 2);
    table.run(5, HYPERSPACE);
    expect([table.count(ASTEROID), table.count(SHIP)]).toEqual([0, 0]);
    expect(table.scorecard).toMatchObject({ ships: 2, score: 100 });
  });
});

it("a spinner turns the ship by the angle spun, on top of the buttons", () => {
  const table = new Table();
  const ship = table.ship();
  table.world.stick.spin = -3000;
  table.run(2);
  expect(ship.heading).toBe(65536 - 6000);
  table.world.stick.spin = 7000;
  table.run(1, LEFT);
  expect(ship.heading).toBe(1000 - TUNINGS.arcade.turn);
});

describe("after a death", () => {
  function wrecked(options) {
    const table = new Table(options);
    const ship = table.ship(100, 100, 50, 50);
    ship.heading = 9999;
    table.missile(100, 100, { scores: false });
    table.run();
    return [table, ship];
  }

  it("there is one splat, and after 3 s the ship is back at the centre, at rest and pointing right", () => {
    const [table, ship] = wrecked();
    expect(table.count(SPLAT)).toBe(1);
    expect(table.until(() => ship.inMix) / 60).toBeCloseTo(3, 1);
    expect([placeOf(ship), speedOf(ship), ship.heading]).toEqual([[512, 384], 0, 0]);
    expect([table.scorecard.ships, table.count(SPLAT)]).toEqual([2, 0]);
  });

  it("the four sides of the hull drift apart from where they were, and are gone within 2 s", () => {
    const [table] = wrecked();
    const sides = () => table.all().filter((it) => it.body && it.nature.kinds.length === 0);
    const reaches = () => sides().map((it) => Math.hypot(...placeOf(it).map((along) => along - 100)));
    table.run(5);
    expect(reaches().map((it) => it < 22)).toEqual([true, true, true, true]);
    table.run(60);
    expect(Math.min(...reaches())).toBeGreaterThan(22);
    table.run(55);
    expect(sides()).toEqual([]);
  });

  it("the spare ships read the same until the next comes, and one is on its way", () => {
    const table = new Table();
    table.ship(100, 100);
    const seen = [];
    const watch = (ticks, controls) =>
      times(ticks, (tick) => {
        table.run(1, tick ? 0 : controls);
        const { ships, spare, inPlay } = table.scorecard;
        if (seen.at(-1) !== `${[ships, spare, inPlay]}`) seen.push(`${[ships, spare, inPlay]}`);
      });
    table.world.tuning = { ...table.world.tuning, hyperspaceFails: () => false };
    watch(10, HYPERSPACE);
    for (let death = 0; death < 3; death++) {
      table.missile(...placeOf(table.all(SHIP)[0]), { scores: false });
      watch(200);
    }
    expect(seen).toEqual(["3,2,true", "2,2,false", "2,1,true", "1,1,false", "1,0,true", "0,0,false"]);
  });

  it("the ship waits until no rock is within 128 of the centre", () => {
    const [table, ship] = wrecked();
    const rock = table.rock(512, 384, 1, 24, 18);
    table.until(() => ship.inMix);
    const [x, y] = placeOf(rock);
    expect(Math.hypot(x - 512, y - 384)).toBeGreaterThan(128);
    expect(Math.hypot(x - 512, y - 384)).toBeLessThan(129);
  });

  it("the ship waits for a missile near the centre", () => {
    const [table, ship] = wrecked();
    table.run(170);
    const missile = table.missile(600, 384, { scores: false });
    table.until(() => ship.inMix);
    expect(missile.inMix).toBeFalsy();
  });

  it("the ship does not return onto a saucer, or while one is about", () => {
    const [table, ship] = wrecked();
    table.run(170);
    const saucer = table.add(new Saucer(table.world, false, 1, 0));
    expect(table.until(() => ship.inMix)).toBeGreaterThan(100);
    expect(saucer.inMix).toBeFalsy();
  });

  it.each([false, true])(
    "the ship takes the safest place once the centre has been blocked for 10 s (upright: %s)",
    (upright) => {
      const [table, ship] = wrecked({ upright });
      const [width, height] = upright ? [768, 1024] : [1024, 768];
      for (let x = 0; x < width; x += 128) {
        for (let y = 0; y < height; y += 128) if (x !== 640 || y !== 128) table.rock(x, y, 2);
      }
      expect(table.until(() => ship.inMix) / 60).toBeCloseTo(13, 1);
      expect(placeOf(ship)).toEqual([640, 128]);
    },
  );

  it("no ship comes when that was the last", () => {
    const [table] = wrecked({ ships: 1 });
    table.run(1200);
    expect([table.scorecard.ships, table.count(SHIP)]).toEqual([0, 0]);
  });
});

describe("another look", () => {
  const own = CATALOGUE.looks.find((it) => it.name === "satellitePiece");

  it("as a hull turns with the ship from the first tick, and shows its second pose under thrust", () => {
    const table = new Table();
    const ship = table.ship(512, 384, 0, 0, Object.assign(new Ship(table.world), { hull: own }));
    table.run(10, RIGHT);
    expect(ship.look).toBe(own.facing(ship.heading));
    table.run(1, THRUST);
    expect(ship.look).toBe(own.facing(ship.heading, 1));
  });

  it("that a subclass sets in its update stands for as long as it is set", () => {
    class Disguised extends Ship {
      update(transaction) {
        super.update(transaction);
        if (this.age < 60) this.look = own.pose(0);
      }
    }
    const table = new Table();
    const ship = table.ship(512, 384, 0, 0, new Disguised(table.world));
    expect([30, 60].map((ticks) => [table.run(ticks), ship.look][1])).toEqual([own.pose(0), Look.ship]);
  });
});
