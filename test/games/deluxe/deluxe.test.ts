import { readFileSync, readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Satellite } from "../../../src/games/deluxe/satellite";
import { SatelliteMaker } from "../../../src/games/deluxe/satellite-maker";
import { SATELLITE } from "../../../src/games/deluxe/satellite-piece";
import { SHIELD } from "../../../src/games/deluxe/shield-ring";
import { FULL_CHARGE, ShieldedShip } from "../../../src/games/deluxe/shielded-ship";
import { ASTEROID, MISSILE, SHIP } from "../../../src/games/classic/kinds";
import { FIRE, HYPERSPACE, THRUST } from "../../../hal/ports";
import { units } from "../../../src/kit/units";
import { Table, placeOf, speedOf, times, velocityOf } from "../classic/table";
import { Colour } from "../../../src/view/colours";
import { Look } from "../../support/catalogue";
import { maskOf } from "../../support/masks";
import { CATALOGUE } from "../../../hal/hosts/games";

function shielded(vx = 0) {
  const table = new Table();
  return [table, table.ship(512, 384, vx, 0, new ShieldedShip(table.world))];
}

describe("the shield", () => {
  it("takes the place of hyperspace, and is up only while the button is held", () => {
    const [table, ship] = shielded();
    table.run(10, HYPERSPACE);
    expect([placeOf(ship), ship.age, table.count(SHIELD)]).toEqual([[512, 384], 10, 1]);
    table.run();
    expect(table.count(SHIELD)).toBe(0);
    table.missile(512, 384, { scores: false });
    table.run(2);
    expect(table.scorecard.ships).toBe(2);
  });

  it("is drawn round the ship, wherever that has flown or bounced to", () => {
    const [table, ship] = shielded(200);
    table.rock(700, 400);
    for (let raised = 0; raised < 3; raised++) {
      table.run(10, THRUST);
      for (let tick = 0; tick < 40; tick++) {
        table.run(1, HYPERSPACE | THRUST);
        expect(placeOf(table.all(SHIELD)[0])).toEqual(placeOf(ship));
      }
    }
    expect(ship.charge).toBeLessThan((FULL_CHARGE * 2) / 3);
  });

  it("lasts 16 s a ship, and its look follows its charge", () => {
    const [table] = shielded();
    const looks = times(16 * 60, () => [table.run(1, HYPERSPACE), table.all(SHIELD)[0].look][1]);
    expect(new Set(looks).size).toBe(8);
    expect(looks).toEqual([...looks].sort((a, b) => b - a));
    table.run(1, HYPERSPACE);
    expect(table.count(SHIELD)).toBe(0);
  });

  it("is as bright when nearly empty as when full, and then red", () => {
    const [empty, full] = [0, 7].map((pose) => maskOf(Look.shield + pose));
    expect([empty.colour, full.colour]).toEqual([Colour.red, Colour.cyan]);
    const { draw } = CATALOGUE.looks.find((it) => it.name === "shield").options;
    expect(draw(0).map((it) => it.brightness ?? 1)).toEqual(times(8, () => 1));
  });

  it("is full again for the next ship", () => {
    const [table, ship] = shielded();
    table.run(100, HYPERSPACE);
    table.missile(512, 384, { scores: false });
    table.run();
    table.until(() => table.count(SHIP) === 1);
    expect(ship.charge).toBe(FULL_CHARGE);
  });

  it("stops a missile, for an eighth", () => {
    const [table, ship] = shielded();
    table.missile(450, 384, { vx: 485, scores: false });
    table.run(20, HYPERSPACE);
    expect([table.count(SHIP), table.count(MISSILE), ship.charge]).toEqual([1, 0, (FULL_CHARGE * 7) / 8 - 20]);
  });

  it.each([
    [200, 0],
    [0, -230],
    [5, 0],
    [500, -238],
  ])("bounces a ship at %i off a rock at %i, for a third, and leaves the rock whole", (shipSpeed, rockSpeed) => {
    const [table, ship] = shielded(shipSpeed);
    table.rock(577, 384, 0, rockSpeed);
    table.run(50, HYPERSPACE);
    expect([table.count(SHIP), table.count(ASTEROID), table.scorecard.score]).toEqual([1, 1, 0]);
    expect(ship.charge).toBe((FULL_CHARGE * 2) / 3 - 50);
    expect(velocityOf(ship)[0]).toBeLessThan(rockSpeed - 30);
    expect(speedOf(ship)).toBeLessThan(501);
  });

  it("pays a third for each of two rocks that it is caught between, and no more", () => {
    const [table, ship] = shielded();
    table.rock(577, 384, 0, -100);
    table.rock(512, 449, 0, 0, -100);
    table.run(20, HYPERSPACE);
    expect([table.count(SHIP), ship.charge]).toEqual([1, FULL_CHARGE / 3 - 20]);
  });

  it("sees the ship clear of the rock that empties it", () => {
    const [table, ship] = shielded(100);
    ship.charge = 30;
    table.rock(580, 384);
    table.run(60, HYPERSPACE);
    expect([table.count(SHIP), table.count(SHIELD), ship.charge]).toEqual([1, 0, 0]);
  });

  it("allows no firing while it is up", () => {
    const [table] = shielded();
    table.run(2, HYPERSPACE | FIRE);
    expect(table.count(MISSILE)).toBe(0);
    table.run(2, FIRE);
    expect(table.count(MISSILE)).toBe(1);
  });
});

describe("the killer satellite", () => {
  const satelliteOn = (table) => table.add(new Satellite(table.world, units(200), units(200), 0));

  it("pays 50 and breaks into three, each of which pays 100 and breaks into two faster ones worth 200", () => {
    const table = new Table();
    satelliteOn(table);
    const stages = times(3, () => {
      table.run(30);
      const all = table.all(SATELLITE);
      const before = table.scorecard.score;
      for (const piece of all) table.missile(...placeOf(piece), { vx: velocityOf(piece)[0], vy: velocityOf(piece)[1] });
      table.run(2);
      return { count: all.length, each: (table.scorecard.score - before) / all.length, speed: speedOf(all[0]) };
    });
    expect(stages.map(({ count, each }) => [count, each]).flat()).toEqual([1, 50, 3, 100, 6, 200]);
    expect(stages[2].speed).toBeGreaterThan(stages[1].speed);
    expect(table.count(SATELLITE)).toBe(0);
  });

  it("has pieces that hunt down a ship that sits still", () => {
    const table = new Table();
    satelliteOn(table);
    table.ship(900, 600);
    table.missile(200, 200);
    expect(table.until(() => table.scorecard.ships === 2)).toBeLessThan(6 * 60);
  });

  it.each([
    [1, 2, 0],
    [2, 6, 0],
    [2, 0, 0],
    [2, 3, 1],
  ])("in wave %i with %i rocks comes %i times", (wave, rocks, comes) => {
    const table = new Table();
    table.scorecard.wave = wave;
    table.ship();
    times(rocks, () => table.rock(700, 200, 2));
    table.add(new SatelliteMaker(table.world));
    table.run(10);
    expect(table.count(SATELLITE)).toBe(comes);
  });

  it("comes once a wave", () => {
    const table = new Table();
    table.scorecard.wave = 2;
    table.ship();
    table.rock(700, 200, 2);
    table.add(new SatelliteMaker(table.world));
    while (table.run() && table.count(SATELLITE) > 0) table.remove(...table.all(SATELLITE));
    table.run(300);
    expect(table.count(SATELLITE)).toBe(0);
    table.scorecard.wave = 3;
    table.run();
    expect(table.count(SATELLITE)).toBe(1);
  });
});

describe("the design", () => {
  const sources = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]);
  const naming = (files, words) => files.filter(([, text]) => words.test(text)).map(([name]) => name);

  it("has a core that names no game object, sprite or switch", () => {
    expect(
      naming(sources("src/core"), /\b(ship|rock|asteroid|score|saucer|missile|shield\b|satellite|sprite|switches)/i),
    ).toEqual([]);
  });

  it("has classic objects that know nothing of Deluxe", () => {
    const objects = sources("src/games/classic");
    expect(naming(objects, /deluxe|variant|shield\b|satellite/i)).toEqual([]);
  });
});
