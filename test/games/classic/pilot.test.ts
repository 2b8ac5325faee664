import { describe, expect, test } from "vitest";
import { Pilot } from "../../../src/games/classic/pilot";
import { Nature, touches } from "../../../src/core/nature";
import { Solid } from "../../../src/core/thing";
import { Asteroid, SMALL } from "../../../src/games/classic/asteroid";
import { SHIP_MISSILE, SOLID } from "../../../src/games/classic/kinds";
import { Missile } from "../../../src/games/classic/missile";
import { FIRE, HYPERSPACE, LEFT, RIGHT, THRUST } from "../../../hal/ports";
import { perSecond, seconds, units } from "../../../src/kit/units";
import { emptySky, newGame as deal } from "./table";
import { shipOf } from "../../../src/games/classic/quarter";

/** Lets a pilot play until `done`, and returns what it did with the stick in each tick. */
function fly(game, limit, done = () => game.over) {
  const { stick } = game.world;
  const pilot = new Pilot(game);
  const moves = [];
  while (moves.length < limit && !done()) {
    pilot.fly();
    moves.push({ ...stick });
    game.tick();
  }
  return moves;
}

const pressesOf = (moves, button) => moves.flatMap(({ pressed }, tick) => (pressed & button ? [tick] : []));

/** Adds a solid at this offset from the ship, with this velocity in units a second. */
function place(game, solid, [x, y], [vx, vy]) {
  const { mix } = game;
  const ship = shipOf(game);
  mix.add(Object.assign(solid, { x: ship.x + units(x), y: ship.y + units(y), vx: perSecond(vx), vy: perSecond(vy) }));
  return solid;
}

const smallRock = (game) => new Asteroid(game.world, 0, 0, SMALL);
const saucerMissile = (game) => new Missile(game.world, { x: 0, y: 0, vx: 0, vy: 0, radius: 0, scores: false }, 0);

describe.each([
  ["classic", "arcade"],
  ["classic", "gentle"],
  ["deluxe", "arcade"],
  ["deluxe", "gentle"],
])("in the %s game with the %s tuning", (variant, tuning) => {
  test("the pilot reaches wave 5 in most games, and every game ends", () => {
    const games = Array.from({ length: 15 }, (_, seed) => deal({ variant, tuning, seed }));
    for (const game of games) fly(game, seconds(3600));
    expect(games.filter((game) => game.scorecard.wave >= 5).length).toBeGreaterThan(games.length / 2);
    expect(games.every((game) => game.over)).toBe(true);
  });

  test("the pilot plays the same way each time, and the stick alone makes the same game", () => {
    const setup = { variant, tuning, upright: true };
    const flown = deal(setup);
    const moves = fly(flown, seconds(60));
    expect(fly(deal(setup), seconds(60))).toEqual(moves);

    const replayed = deal(setup);
    for (const move of moves) {
      Object.assign(replayed.world.stick, move);
      replayed.tick();
    }
    expect(replayed.hash()).toBe(flown.hash());
    expect(flown.scorecard.score).toBeGreaterThan(1000);
  });

  test("the pilot presses no button over 12 times a second, nor fire over 6", () => {
    const moves = fly(deal({ variant, tuning }), seconds(180));
    const downs = moves.map(({ held }, tick) => held & ~(moves[tick - 1]?.held ?? 0));
    expect(moves.map(({ pressed }) => pressed)).toEqual(downs);
    for (const button of [LEFT, RIGHT, THRUST, FIRE]) {
      const ticks = pressesOf(moves, button);
      expect(ticks.length).toBeGreaterThan(5);
      expect(Math.min(...ticks.slice(1).map((tick, i) => tick - ticks[i]))).toBeGreaterThanOrEqual(
        button === FIRE ? 10 : 5,
      );
    }
  });
});

test("with nothing in sight the pilot touches nothing", () => {
  expect(fly(emptySky(), seconds(5)).filter(({ held }) => held)).toEqual([]);
});

test.each(["arcade", "gentle"])("the pilot leads a small rock that crosses behind it, and hits: %s", (tuning) => {
  const game = emptySky({ tuning });
  const rock = place(game, smallRock(game), [-190, -150], [0, 100]);
  const moves = fly(game, seconds(4), () => !rock.inMix);
  expect(rock.inMix).toBeFalsy();
  expect(game.scorecard.inPlay).toBe(true);
  expect(pressesOf(moves, HYPERSPACE)).toEqual([]);
});

test("the pilot shoots across the wrap when that way is shorter", () => {
  const game = emptySky();
  shipOf(game).x = units(60);
  const rock = place(game, smallRock(game), [850, 0], [0, 0]);
  const [firstShot] = pressesOf(
    fly(game, seconds(2), () => !rock.inMix),
    FIRE,
  );
  expect(rock.inMix).toBeFalsy();
  expect(firstShot).toBeGreaterThan(30); // It had to turn round.
});

test("the pilot shoots a kind of solid that it has never met", () => {
  class Mine extends Solid {
    nature = new Nature(
      [SOLID],
      touches(SHIP_MISSILE, (mine, _missile, transaction) => transaction.remove(mine)),
    );
  }
  const game = emptySky();
  const mine = place(game, new Mine(0, 0, 0, 0, units(10), 0), [0, 250], [40, 0]);
  fly(game, seconds(3));
  expect(mine.inMix).toBeFalsy();
});

test("the pilot thrusts out of a missile's way when there is time", () => {
  const game = emptySky({ tuning: "gentle" });
  place(game, saucerMissile(game), [-2, -300], [0, 167]);
  const moves = fly(game, seconds(3));
  expect(pressesOf(moves, THRUST)).not.toEqual([]);
  expect(pressesOf(moves, HYPERSPACE)).toEqual([]);
  expect(game.scorecard.inPlay).toBe(true);
});

test("the pilot jumps once, at the last moment, from a missile that it cannot dodge", () => {
  const game = emptySky();
  const missile = place(game, saucerMissile(game), [250, 0], [-485, 0]);
  const jumps = pressesOf(fly(game, seconds(0.8)), HYPERSPACE);
  expect(jumps).toHaveLength(1);
  expect(jumps[0]).toBeGreaterThan(20); // The missile arrives in tick 29.
  expect(missile.inMix).toBe(true);
});

test("in Deluxe the pilot takes such a missile on the shield, and lowers it again", () => {
  const game = emptySky({ variant: "deluxe" });
  const missile = place(game, saucerMissile(game), [250, 0], [-485, 0]);
  const moves = fly(game, seconds(0.9));
  expect(missile.inMix).toBeFalsy();
  expect(game.scorecard.inPlay).toBe(true);
  expect(moves.at(-1).held).toBe(0);
});
