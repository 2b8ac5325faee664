import { describe, expect, it } from "vitest";
import { Body, FIRE, Message, Nature, Referee, Score, ScoreKeeper, Ship, game, kind } from "../../src/library";
import { Table } from "../../src/testing";

const [HERO, FOE] = [kind("hero"), kind("foe")];

class Mortal extends Body {
  update = (transaction) => void (this.dies && transaction.remove(this));
}
class Hero extends Mortal {
  static nature = new Nature([HERO]);
}
class Foe extends Mortal {
  static nature = new Nature([FOE]);
}

class Rules extends Referee {
  life = HERO;
  level = FOE;
  nextLife(transaction) {
    transaction.add(new Hero());
  }
  nextLevel() {
    this.lay(Array.from({ length: 20 }, () => new Foe()));
  }
}

/** A table on which a game of these rules, with any changes, has run for half a second. */
function started(changes = {}, { ships = 3, ...options } = {}) {
  const referee = class extends Rules {};
  Object.assign(referee.prototype, changes);
  const table = new Table({ ships });
  table.start(game({ name: "test", title: "Test", referee, ...options }));
  table.run(30);
  return table;
}
const kill = (table, victims) => table.all(victims).forEach((it) => (it.dies = true));
const state = (table) => [table.count(HERO), table.count(FOE), table.scorecard.ships, table.scorecard.wave];

describe("a referee", () => {
  it("gives the first level and life at once, builds no ship, and has a score keeper", () => {
    const table = started();
    table.add(new Score(50));
    table.run();
    expect([...state(table), table.scorecard.inPlay, table.scorecard.score]).toEqual([1, 20, 3, 1, true, 50]);
    expect(table.mix.things().some((it) => it instanceof Ship)).toBe(false);
  });

  it("pays a Score once, though the game adds a keeper of its own", () => {
    const table = started();
    table.add(new ScoreKeeper(table.world));
    table.add(new Score(50));
    table.run(2);
    expect(table.scorecard.score).toBe(50);
  });

  it("only drops in behind the title", () => {
    const table = started({ dropIn: (transaction) => transaction.add(new Foe()) }, { ships: 0 });
    table.run(300);
    expect(state(table)).toEqual([0, 1, 0, 0]);
  });

  it("gives nothing behind the title, though what is shown there earns a life", () => {
    const table = started({ dropIn: (transaction) => transaction.add(new Score(10_000)) }, { ships: 0 });
    expect([table.count(HERO), table.count(FOE)]).toEqual([0, 0]);
  });

  it("counts a level that dropIn laid as the first, ends it, and pauses before the second", () => {
    let ended = 0;
    const table = started({ dropIn: Rules.prototype.nextLevel, endLevel: () => ended++ });
    expect(state(table)).toEqual([1, 20, 3, 1]);
    kill(table, FOE);
    table.run(60);
    expect([ended, table.count(FOE)]).toEqual([1, 0]);
  });

  it("has a score keeper again when the game clears the mix and starts over", () => {
    const table = started();
    const restart = (transaction) => [transaction.clear(), transaction.add(new Rules(table.world))];
    table.add(Object.assign(new Body(), { update: restart }));
    table.run();
    table.add(new Score(50));
    table.run();
    expect(table.scorecard.score).toBe(50);
  });

  it("takes each life that ends, gives the next after 2 s, and none after the last", () => {
    const table = started({}, { ships: 2 });
    kill(table, HERO);
    table.run();
    expect(table.until(() => table.count(HERO))).toBe(120);
    expect(table.scorecard).toMatchObject({ ships: 1, turns: 1, inPlay: true });
    kill(table, HERO);
    table.run(300);
    expect([table.over, ...state(table)]).toEqual([true, 0, 20, 0, 1]);
  });

  it.each([
    ["taken it", (table) => table.add(new Score(0, -1)), 2],
    ["ended the turn", (table) => table.scorecard.endTurn(), 3],
  ])("takes no life where the game has %s", (_, act, ships) => {
    const table = started();
    kill(table, HERO);
    act(table);
    table.run(130);
    expect(state(table)).toEqual([1, 20, ships, 1]);
  });

  it("takes a life that ends in its first tick, or that the game added itself", () => {
    const nextLife = (transaction) => transaction.add(Object.assign(new Hero(), { dies: true }));
    const own = started({ dropIn: (transaction) => transaction.add(new Hero()) });
    kill(own, HERO);
    own.run(5);
    expect([started({ nextLife }).scorecard.ships, own.scorecard.ships]).toEqual([2, 2]);
  });

  it("ends a level once, lays the next two things a tick, and takes no life in between", () => {
    let ended = 0;
    const table = started({ endLevel: () => ended++ });
    kill(table, FOE);
    kill(table, HERO);
    table.run();
    expect(table.until(() => table.count(FOE))).toBe(122);
    expect(table.until(() => table.count(FOE) === 20)).toBe(9);
    table.run(5);
    expect([ended, ...state(table)]).toEqual([1, 1, 20, 3, 2]);
  });

  it("sweeps all that came after what dropIn added or laid, at no cost of a life", () => {
    const table = started({
      dropIn(transaction) {
        transaction.add(new Body());
        this.lay([new Body(), new Body(), new Body()]);
      },
      nextLevel() {
        this.sweep();
        Rules.prototype.nextLevel.call(this);
      },
    });
    const [[hero], stray] = [table.all(HERO), table.add(new Body())];
    kill(table, FOE);
    table.run(150);
    const bodies = table.mix.things().filter((it) => it.body);
    expect([hero.inMix, stray.inMix, bodies.length, ...state(table)]).toEqual([false, false, 25, 1, 20, 3, 2]);
  });

  it("serves at a press of its button, but not in the first half second, and by itself after 6 s", () => {
    const table = started({
      dropIn() {
        this.serve = FIRE;
      },
    });
    const heroes = [1, 30].map((ticks) => (table.run(ticks), table.run(1, FIRE), table.count(HERO)));
    expect(heroes).toEqual([0, 1]);
    kill(table, HERO);
    table.run();
    expect(table.until(() => table.count(HERO))).toBe(360);
  });

  it("has no life in play while a serve is awaited, though the last was not lost", () => {
    const table = started({
      endLife() {
        this.serve = FIRE;
      },
    });
    kill(table, HERO);
    table.run(5);
    expect(table.scorecard).toMatchObject({ ships: 3, inPlay: false, turns: 0 });
  });

  it("gives nothing more once either of two players has won", () => {
    const table = started({}, { players: 2 });
    table.world.players[1].scorecard.win();
    kill(table, HERO);
    table.run(300);
    expect(state(table)).toEqual([0, 20, 3, 1]);
  });
});

it("a game with a referee has none of a ship's words, and may hide its lives", () => {
  const declare = (options) => game({ name: "test", title: "Test", referee: Rules, ...options });
  expect(declare()).toMatchObject({ hasShip: false, lifeIcon: "O", buttons: { hyperspace: "Special" } });
  expect(declare({ lifeIcon: false }).lifeIcon).toBeUndefined();
  expect(() => declare({ referee: undefined })).toThrow("either a referee or a quarter");
});

it("a message goes before the other player's turn begins", () => {
  const table = new Table();
  const message = table.add(new Message(table.world, "Well done"));
  expect(table.until(() => !message.inMix)).toSatisfy((ticks) => ticks > 90 && ticks < 115);
});
