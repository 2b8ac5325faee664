import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Random } from "../../../src/core/random";
import { Asteroid } from "../../../src/games/classic/asteroid";
import { fieldFor } from "../../../src/kit/game";
import { ASTEROID, MISSILE, SAUCER, SHIP, SOLID } from "../../../src/games/classic/kinds";
import { Missile } from "../../../src/games/classic/missile";
import { Quarter } from "../../../src/games/classic/quarter";
import { Saucer } from "../../../src/games/classic/saucer";
import { Ship } from "../../../src/games/classic/ship";
import { sightings } from "../../../hal/hosts/virtual/replay";
import { FIRE } from "../../../hal/ports";
import { AllPairs } from "../../../tools/meter/all-pairs";
import { anyGame, mash } from "./mash";
import { Table, members, newGame, times } from "./table";
import { shipOf } from "../../../src/games/classic/quarter";

const anyField = fc
  .constantFrom([320, 240], [240, 320], [320, 172], [135, 240], [240, 240])
  .map((it) => fieldFor(...it));
const run = (game, ticks) => times(ticks, () => game.tick());

describe("a quarter", () => {
  it("clears the mix and starts a game", () => {
    const table = new Table();
    table.rock(100, 100);
    table.missile(300, 300);
    table.add(new Quarter(table.world));
    table.run(60);
    expect([table.count(MISSILE), table.count(ASTEROID), table.count(SHIP)]).toEqual([0, 4, 1]);
  });
});

describe("a game", () => {
  it.each([
    [false, 512, 384],
    [true, 384, 512],
  ])("(upright: %s) has four rocks and a ship at %i, %i within a second", (upright, x, y) => {
    const game = newGame({ upright });
    run(game, 30);
    expect(sightings(game).map((it) => it.kind)).toEqual([...times(4, () => "asteroid"), "ship"]);
    expect(sightings(game)[4]).toEqual({ kind: "ship", x, y, radius: 16, heading: 0 });
    expect([game.scorecard.ships, game.scorecard.wave, game.scorecard.inPlay, game.over]).toEqual([3, 1, true, false]);
  });

  /** The last ship fires, and is shot at once. */
  function lastShot(score) {
    const game = newGame({ ships: 1 });
    run(game, 30);
    game.scorecard.score = score;
    game.world.stick.pressed = FIRE;
    game.tick();
    game.world.stick.pressed = 0;
    game.mix.add(
      Object.assign(new Missile(game.world, { ...shipOf(game), scores: false }, 0), { x: shipOf(game).x, vx: 0 }),
    );
    run(game, 5);
    return game;
  }

  it("is over only when the last ship's missiles are gone, and rocks and saucers carry on", () => {
    const game = lastShot(0);
    expect([game.scorecard.ships, game.isSettled(), game.over]).toEqual([0, false, false]);
    run(game, 70);
    expect([game.isSettled(), game.over]).toEqual([true, true]);
    const seen = new Set(times(900, () => [game.tick(), ...sightings(game).map((it) => it.kind)]).flat());
    expect([seen.has("saucer"), seen.has("asteroid"), seen.has("ship")]).toEqual([true, true, false]);
  });

  it("in gentle ends a turn before the next ship comes, even after a shot in the tick of the death", () => {
    const game = newGame({ tuning: "gentle" });
    run(game, 60);
    game.mix.add(
      Object.assign(new Missile(game.world, { ...shipOf(game), scores: false }, 0), { x: shipOf(game).x, vx: 0 }),
    );
    game.world.stick.pressed = FIRE;
    game.tick();
    game.world.stick.pressed = 0;
    let ticks = 0;
    for (; !game.isSettled(); ticks++) game.tick();
    expect([ticks, game.scorecard.inPlay]).toEqual([180, false]);
  });

  it("goes on if the last ship's missile earns another ship", () => {
    const game = lastShot(9990);
    const [missile] = members(game.mix, MISSILE);
    missile.catchUp();
    game.mix.add(new Asteroid(game.world, missile.x, missile.y, 2));
    expect(times(900, () => [game.tick(), game.over][1]).slice(0, 200)).not.toContain(true);
    expect(shipOf(game).birth).toBeGreaterThan(missile.birth);
  });

  it("with no ships has only rocks and saucers", () => {
    const game = newGame({ ships: 0 });
    run(game, 520);
    expect([members(game.mix, SAUCER).length, members(game.mix, SHIP).length, game.over]).toEqual([1, 0, true]);
  });

  it("is the same for the same seed and switches, whatever the looks draw, and differs for another seed", () => {
    const follow = (game) => Array.from(mash(game, 5, 2000), () => game.hash());
    const other = newGame({ seed: 7 });
    other.world.whim.next();
    expect(follow(other)).toEqual(follow(newGame({ seed: 7 })));
    expect(follow(newGame({ seed: 8 })).at(-1)).not.toBe(other.hash());
  });

  it("agrees with the all-pairs oracle in every tick, and keeps every number an integer", () => {
    let points = 0;
    fc.assert(
      fc.property(anyGame, anyField, ({ hands, ...options }, field) => {
        const indexed = newGame({ ...options, field });
        const oracle = newGame({
          ...options,
          field,
          declaration: { ...indexed.declaration, interactions: () => new AllPairs(field) },
        });
        for (const game of [indexed, oracle]) game.scorecard.wave = 3;
        const hashes = (game) => Array.from(mash(game, hands, 1500), () => game.hash());
        expect(hashes(indexed)).toEqual(hashes(oracle));
        const numbers = members(indexed.mix).flatMap((thing) =>
          Object.values(thing).filter((it) => typeof it === "number"),
        );
        expect(numbers.filter((it) => it !== (it | 0))).toEqual([]);
        points += indexed.scorecard.score;
      }),
      { seed: 11, numRuns: 12 },
    );
    expect(points).toBeGreaterThan(10_000);
  });

  it("hits the same things and pays the same, in whatever order the objects were born", () => {
    const makers = {
      rock: (world) => new Asteroid(world, 0, 0, 2),
      saucer: (world) => Object.assign(new Saucer(world, false, 1, 0), { reloading: 99 }),
      ship: (world) => Object.assign(new Ship(world), { whereabouts: "flying" }),
      shot: (world) => new Missile(world, { x: 0, y: 0, vx: 0, vy: 0, radius: 0, scores: true }, 0),
      enemyShot: (world) => new Missile(world, { x: 0, y: 0, vx: 0, vy: 0, radius: 0, scores: false }, 0),
    };
    const [near, speed] = [fc.nat(90), fc.integer({ min: -500, max: 500 })];
    const cast = fc.array(fc.tuple(fc.constantFrom(...Object.keys(makers)), near, near, speed, speed), {
      minLength: 4,
    });
    const outcome = (specs, order) => {
      const table = new Table();
      const solids = [];
      for (const i of order) solids[i] = table.put(makers[specs[i][0]](table.world), ...specs[i].slice(1));
      table.run(2);
      return { hit: solids.map((it) => !table.all(SOLID).includes(it)), score: table.scorecard.score };
    };
    let hits = 0;
    fc.assert(
      fc.property(cast, fc.integer(), (specs, seed) => {
        const random = new Random(seed);
        const order = specs.map((_, i) => i);
        const shuffled = order.map((i) => [random.next(), i]).sort(([a], [b]) => a - b);
        const expected = outcome(specs, order);
        hits += expected.hit.filter(Boolean).length;
        expect(
          outcome(
            specs,
            shuffled.map(([, i]) => i),
          ),
        ).toEqual(expected);
      }),
      { seed: 12, numRuns: 400 },
    );
    expect(hits).toBeGreaterThan(500);
  });
});
