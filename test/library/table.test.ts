import { expect, it } from "vitest";
import { ASTEROID, CLASSIC, FIRE, LEFT, Quarter, SHIP, Thing, game, seconds } from "../../src/library";
import { Table } from "../../src/testing";

/** A game of one object, whose update this is. */
function gameOf(update, options = {}) {
  class Only extends Quarter {
    dropIn(transaction) {
      transaction.add(Object.assign(new Thing(), { update: () => void update(this.world) }));
    }
  }
  return game({ name: "only", title: "Only", quarter: Only, ...options });
}

it("start plays a game with a ship until that has come, in the world that the table had", () => {
  const table = new Table();
  const { scorecard, mix } = table;
  expect(table.start(CLASSIC)).toBe(table.all(SHIP)[0]);
  expect([scorecard.wave, mix.count(ASTEROID)]).toEqual([1, 4]);
});

it("start takes one tick over a game with no ship, and gives it its own field, players and tuning", () => {
  const tunings = { arcade: { pace: 3 }, gentle: { pace: 1 } };
  const seen = [];
  const update = ({ field, players, tuning }) => seen.push([field.wraps, players.length, tuning.pace]);
  new Table({ tuning: "gentle" }).start(gameOf(update, { walls: true, players: 2, tunings }));
  expect(seen).toEqual([[false, 2, 1]]);
});

it("run works the spinner and both sticks", () => {
  const seen = [];
  const table = new Table();
  table.start(gameOf(({ players }) => seen.push(players.map((it) => ({ ...it.stick }))), { players: 2 }));
  table.run(2, FIRE, { spin: 300, second: LEFT });
  expect(seen.slice(1)).toEqual([
    [
      { held: FIRE, pressed: FIRE, spin: 300 },
      { held: LEFT, pressed: LEFT, spin: 0 },
    ],
    [
      { held: FIRE, pressed: 0, spin: 300 },
      { held: LEFT, pressed: 0, spin: 0 },
    ],
  ]);
});

it("a game's demo can play it to the end", () => {
  const table = new Table({ ships: 2, bonus: 0 });
  table.start(CLASSIC, { demo: true });
  table.until(() => table.over, seconds(600));
  expect([table.scorecard.score > 1000, table.scorecard.ships]).toEqual([true, 0]);
});

it("the classic objects stay inside a field with walls", () => {
  const table = new Table({ ships: 5 });
  table.start(game({ name: "walled", title: "Walled", quarter: Quarter, walls: true }), { demo: true });
  const { width, height } = table.world.field;
  for (let tick = 0; tick < seconds(60); tick++) {
    table.run();
    const outside = ({ x, y, radius, age }) => age > 0 && Math.min(x, y, width - x, height - y) < radius;
    expect(table.all(ASTEROID).some(outside)).toBe(false);
  }
  expect(table.scorecard.wave).toBeGreaterThan(1);
});
