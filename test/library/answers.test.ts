import { expect, it } from "vitest";
import { line } from "../../src/kit/art";
import * as rubble from "../../src/library";
import { Table } from "../../src/testing";

const { Box, Controls, DeferredAction, FIRE, MISSILE, Missile, Nature, Quarter, SHIP, Score, ScoreKeeper } = rubble;
const { Ship, ShipChecker, Solid, Splat, Thing, divide, game, kind, look, perSecond, seconds, touches, units } = rubble;

const SPINNING = look({ name: "spinning", poses: 3, headings: 8, draw: () => [line("0,0 9,0")] });

it("a rising bat turns a falling ball back", () => {
  const BAT = kind("bat");
  class Bat extends Box {
    static nature = new Nature([BAT]);
  }
  class Ball extends Solid {
    static nature = new Nature(
      [],
      touches(BAT, (ball, bat, transaction) => transaction.bounce(ball, bat)),
    );
  }
  const table = new Table();
  const bat = table.put(new Bat(0, 0, units(128), units(16), SPINNING.pose(0)), 500, 700, 0, -720);
  const ball = table.put(new Ball(0, 0, 0, 0, units(9), SPINNING.pose(0)), 500, 300, 0, 380);
  table.run(26);
  expect(ball.y).toBeLessThan(bat.y);
});

it("a negative number divides", () => expect(divide(-100, 2)).toBe(-50));

it("an action that is added just before its owner runs", () => {
  let ran = false;
  class Maker extends Thing {
    update(transaction) {
      const owner = new Thing();
      transaction.add(new DeferredAction(owner, 5, () => (ran = true)));
      transaction.swap(this, owner);
    }
  }
  const table = new Table();
  table.add(new Maker());
  table.run(30);
  expect(ran).toBe(true);
});

it("a kind of missile is the same kind from either player, or from an enemy", () => {
  const BOLT = kind("bolt");
  class Bolt extends Missile {
    static nature = new Nature([BOLT, MISSILE]);
  }
  const table = new Table({ game: game({ name: "two", title: "Two", quarter: Quarter, players: 2 }) });
  const ships = table.world.players.map((player) => new Ship(table.world, player));
  for (const shooter of [...ships, { ...ships[0], scores: false }]) table.add(new Bolt(table.world, shooter, 0));
  expect(table.count(BOLT)).toBe(3);
});

it("a ship that is earned long after the last death comes", () => {
  class Bare extends Quarter {
    dropIn(transaction) {
      transaction.add(new Controls(this.world));
      transaction.add(new ScoreKeeper(this.world));
      transaction.add(new ShipChecker(this.world, this.ship));
    }
  }
  const arcade = { missileLife: seconds(5), missileSpeed: perSecond(100) };
  const table = new Table({ ships: 1 });
  table.start(game({ name: "slow", title: "Slow", quarter: Bare, tunings: { arcade, gentle: arcade } }));
  table.add(new Score(9890));
  table.rock(912, 384, 2);
  table.run(11, FIRE);
  table.rock(512, 384, 2);
  table.run(seconds(3.2));
  expect([table.count(SHIP), table.scorecard.ships]).toEqual([0, 0]);
  table.run(seconds(1));
  expect(table.count(SHIP)).toBe(1);
});

it("a splat steps through poses, not headings", () => {
  const table = new Table();
  const splat = table.add(new Splat(table.rock(1, 1), SPINNING));
  table.run(6);
  expect(splat.look).toBe(SPINNING.pose(1));
});

it("a box pays its prize once for two hits, to the player named, and again when it is added again", () => {
  const PRIZE = rubble.prize({ points: 70, look: SPINNING, splat: SPINNING, sound: rubble.SMALL_EXPLOSION });
  const table = new Table({ game: game({ name: "two", title: "Two", quarter: Quarter, players: 2 }) });
  const { world } = table;
  const paid = [];
  const pay = (brick, _, transaction) => paid.push(PRIZE.pay(world, brick, transaction, world.players[1]));
  class Brick extends Box {
    static nature = new Nature([], touches(rubble.ASTEROID, pay));
  }
  const brick = new Brick(0, 0, units(96), units(32), SPINNING.pose(0));
  for (const x of [280, 320]) table.rock(x, 300);
  for (let round = 0; round < 2; round++) {
    table.put(brick, 300, 300);
    table.run(3);
  }
  expect(paid).toEqual([true, false, true, false]);
  expect([world.players.map((it) => it.scorecard.score), table.heard(PRIZE.sound)]).toEqual([[0, 140], true]);
});

it("a target that is added again does not pay for its last hit", () => {
  const table = new Table();
  const rock = table.rock(300, 300, 2);
  for (const scores of [true, false]) {
    table.put(new Missile(table.world, { x: 0, y: 0, vx: 0, vy: 0, radius: 0, scores }, 0), 300, 300);
    table.put(rock, 300, 300);
    table.run(3);
  }
  expect([rock.inMix, table.scorecard.score]).toEqual([false, 100]);
});

it("a prize leaves its splat where a steady solid is now, though the solid was kept in a field", () => {
  const PRIZE = rubble.prize({ points: 70, look: SPINNING, splat: SPINNING, sound: rubble.SMALL_EXPLOSION });
  const table = new Table();
  const rock = table.rock(100, 300, 2, 60, 0);
  const owner = table.add(new Thing());
  table.add(new DeferredAction(owner, 21, (_, transaction) => PRIZE.pay(table.world, rock, transaction)));
  table.run(22);
  expect(table.mix.things().find((it) => it instanceof Splat).x).toBe(units(120));
});
