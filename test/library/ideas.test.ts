import { describe, expect, it } from "vitest";
import { fade, polygon, ring, sparks, tone } from "../../src/kit/art";
import * as rubble from "../../src/library";
import { Table } from "../../src/testing";

const { FIRE, MISSILE, Missile, Nature, SHIP, SHIP_MISSILE, SOLID, STRIKER, Solid, Target } = rubble;
const { degrees, look, meets, perSecond, prize, sound, touches, units } = rubble;

const ORB = look({ name: "orb", draw: () => [ring(16)] });
const DART = look({ name: "dart", poses: 2, headings: 12, draw: () => [polygon("9,0 -9,5 -9,-5")] });
const PING = sound({ name: "ping", ms: 100, make: (length) => fade(tone(length, 900), 1) });

describe("a power-up", () => {
  const TRIPLE = {
    mostMissiles: 6,
    fire(ship, world, transaction) {
      for (const spread of [-12, 0, 12]) transaction.add(new Missile(world, ship, ship.heading + degrees(spread)));
    },
  };

  class Pickup extends Solid {
    static nature = new Nature(
      [],
      touches(SHIP, (pickup, ship, transaction) => {
        ship.gun = TRIPLE;
        pickup.world.cues.play(PING);
        transaction.remove(pickup);
      }),
    );

    constructor(world) {
      super(0, 0, 0, 0, units(16), ORB.pose(0));
      this.world = world;
    }
  }

  function armed() {
    const table = new Table();
    const ship = table.ship();
    table.put(new Pickup(table.world), 560, 384, -100, 0);
    expect(table.heard(PING)).toBe(false);
    table.until(() => table.heard(PING));
    return [table, ship];
  }

  it("changes how the ship fires, and how many missiles may fly", () => {
    const [table] = armed();
    const flying = [1, 2, 3].map(() => (table.run(10, FIRE), table.count(SHIP_MISSILE)));
    expect([flying, table.scorecard.ships]).toEqual([[3, 6, 6], 3]);
  });

  it("lasts through hyperspace, and is lost with the ship", () => {
    const [table, ship] = armed();
    table.run(5, rubble.HYPERSPACE);
    expect([ship.whereabouts, ship.gun]).toEqual(["flying", TRIPLE]);
    table.rock(ship.x / units(1), ship.y / units(1), 2);
    table.until(() => !table.scorecard.inPlay);
    table.until(() => table.count(SHIP));
    expect(ship.gun).toBe(rubble.PLAIN_GUN);
  });
});

it("a sun bends a missile into a rock that it would have missed", () => {
  class Sun extends rubble.Body {
    static nature = new Nature(
      [],
      meets(MISSILE, (sun, missile, transaction) => {
        const way = rubble.bearing(missile, sun);
        const pull = rubble.perSecondSquared(600);
        transaction.push(missile, rubble.scale(pull, rubble.cosine(way)), rubble.scale(pull, rubble.sine(way)));
      }),
    );
  }
  const scoreWith = (...things) => {
    const table = new Table();
    things.forEach((it) => table.add(it));
    table.ship(100, 300);
    table.rock(500, 420, 0);
    table.run(80, FIRE);
    return table.scorecard.score;
  };
  expect([scoreWith(), scoreWith(new Sun(units(300), units(600), units(30), ORB.first))]).toEqual([0, 20]);
});

it("a boss takes three hits, and pays once", () => {
  const SPLAT = look({ name: "bossSplat", poses: 5, draw: sparks(60, 12) });
  const PRIZE = prize({ points: 5000, look: ORB, splat: SPLAT, sound: PING });
  class Boss extends Target {
    static nature = new Nature(
      [SOLID],
      touches(STRIKER, (boss, striker, transaction) => --boss.health === 0 && boss.hitBy(striker, transaction)),
    );
    health = 3;
    finalize = (transaction) => this.payOut(table.world, PRIZE, transaction);
  }
  const table = new Table();
  table.ship(100, 300);
  table.put(new Boss(0, 0, 0, 0, units(64), ORB.first), 400, 300);
  expect([1, 2, 3, 4].map(() => (table.run(40, FIRE), table.scorecard.score))).toEqual([0, 0, 5000, 5000]);
});

it.each([
  [300, 100, 0, 120],
  [700, 500, -150, 60],
  [1000, 20, 90, -90],
])("aim hits a small rock that starts at %i, %i and moves at %i, %i, from a shooter that moves", (...rock) => {
  const table = new Table();
  const ship = table.ship(rock[0] > 900 ? 150 : 512, rock[0] > 900 ? 150 : 384, 40, -60);
  const target = table.rock(rock[0], rock[1], 2, rock[2], rock[3]);
  table.add(new Missile(table.world, ship, rubble.aim(ship, target, perSecond(485))));
  table.run(70);
  expect(table.scorecard.score).toBe(100);
});

it("distance and bearing go by the shorter way round", () => {
  const table = new Table();
  const [a, b] = [table.rock(1000, 10), table.rock(6, 738)];
  expect(rubble.distance(a, b) / units(1)).toBeCloseTo(50, 1);
  expect((rubble.bearing(a, b) * 360) / rubble.TURN).toBeCloseTo(306.9, 0);
});

it("a look gives the nearest heading of a pose, for any angle", () => {
  const pictures = [0, 14, 16, 346, -30, 390].map((angle) => DART.facing(degrees(angle), 1) - DART.pose(1));
  expect([DART.pose(1) - DART.first, pictures]).toEqual([12, [0, 0, 1, 0, 11, 1]]);
});

it("a table plays a whole game from its declaration", () => {
  const table = new Table({ panel: [240, 135] });
  const ship = table.start(rubble.CLASSIC);
  expect([table.count(rubble.ASTEROID), ship.y / units(1), table.scorecard.ships]).toEqual([4, 288, 3]);
});

it("a Score can give a ship, or take points", () => {
  const table = new Table();
  table.add(new rubble.Score(-50, 1));
  table.run();
  expect(table.scorecard).toMatchObject({ score: 0, ships: 4 });
});
