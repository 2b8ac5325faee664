import { describe, expect, it } from "vitest";
import { sightings } from "../../../hal/hosts/virtual/replay";
import { fifteenSwitches } from "../../../hal/input/wiring";
import { FIRE, HYPERSPACE } from "../../../hal/ports";
import { Random } from "../../../src/core/random";
import { ASTEROID, SAUCER_MISSILE, SHIP_MISSILE } from "../../../src/games/classic/kinds";
import { Missile } from "../../../src/games/classic/missile";
import { Pilot } from "../../../src/games/classic/pilot";
import { shipOf } from "../../../src/games/classic/quarter";
import { Saucer } from "../../../src/games/classic/saucer";
import { WaveChecker } from "../../../src/games/classic/wave-checker";
import { RIVALS } from "../../../src/games/rivals/rivals";
import { fieldFor } from "../../../src/kit/game";
import { Stick } from "../../../src/kit/player";
import { units } from "../../../src/kit/units";
import { playing } from "../../cabinet/support/arcade";
import { AllPairs } from "../../../tools/meter/all-pairs";
import { emptySky, members, newGame, times } from "../classic/table";

const run = (game, ticks) => times(ticks, () => game.tick());
const cards = (game) => game.world.players.map(({ scorecard: { score, ships } }) => [score, ships]);

/** Two people's ships on an empty field, so many ticks after they came. */
function duel(ticks = 60, options = {}) {
  const game = emptySky({ declaration: RIVALS, people: 2, ...options });
  run(game, ticks);
  return [game, shipOf(game, 0), shipOf(game, 1)];
}

const shoot = (game, shooter, { x, y }, aside = 0) =>
  game.mix.add(Object.assign(new Missile(game.world, shooter, 0), { x, y: y + units(aside), vx: 0 }));

describe("two ships", () => {
  it("come in a third of the field from either side, back to back, each in its own colour", () => {
    const [game, one, two] = duel();
    const seen = sightings(game).map(({ kind, x, y, heading, player }) => [kind, Math.round(x), y, heading, player]);
    expect(seen).toEqual([
      ["ship", 341, 384, 180, 1],
      ["ship", 683, 384, 0, 2],
    ]);
    expect([one.hull.name, two.hull.name]).toEqual(["shipCyan", "shipAmber"]);
  });

  it("have four missiles each", () => {
    const [game, one, two] = duel();
    one.heading = two.heading = 0x4000;
    for (let tick = 0; tick < 36; tick++) {
      game.world.players[0].stick.hold(tick % 4 ? 0 : FIRE);
      game.world.players[1].stick.hold(tick % 4 || tick < 16 ? 0 : FIRE);
      game.tick();
    }
    expect(members(game.mix, SHIP_MISSILE).map((it) => it.player.index)).toEqual([0, 0, 0, 0, 1, 1, 1, 1]);
  });

  it("pay 500 for a hit, once, and the one that was hit comes back to its own place", () => {
    const [game, one, two] = duel();
    two.y = units(100);
    for (const aside of [-10, 10]) shoot(game, one, two, aside);
    run(game, 5);
    expect(cards(game)).toEqual([
      [500, 3],
      [0, 2],
    ]);
    run(game, 190);
    expect([two.whereabouts, two.x, two.y]).toEqual(["flying", two.homeX, units(384)]);
  });

  it("pay nothing for ramming, which destroys both, nor for one's own missile", () => {
    const [game, one, two] = duel();
    two.x = one.x + units(20);
    run(game, 250);
    shoot(game, two, two);
    run(game, 5);
    expect(cards(game)).toEqual([
      [0, 2],
      [0, 1],
    ]);
  });

  it.each([
    ["shot", (game, one, two) => shoot(game, one, two, -10)],
    ["ram", (_game, one, two) => (two.x = one.x + units(20))],
  ])("cannot harm each other by a %s while one drops in", (_, attack) => {
    const [game, one, two] = duel(0);
    attack(game, one, two);
    run(game, 20);
    expect([one.whereabouts, two.whereabouts, game.mix.count(SHIP_MISSILE)]).toEqual(["flying", "flying", 0]);
  });

  it("jump each by its own stick, even in the tick in which the other comes back", () => {
    for (let gap = 0; gap < 5; gap++) {
      const [game, one, two] = duel();
      game.world.tuning = { ...game.world.tuning, hyperspaceFails: () => false };
      for (let tick = 0; tick < 12; tick++) {
        game.world.players.forEach(({ stick }, at) => stick.hold(tick === at * gap ? HYPERSPACE : 0));
        game.tick();
      }
      expect([one, two].map((it) => it.inMix && it.x !== it.homeX)).toEqual([true, true]);
    }
  });

  it.each([0, 1])("draw the saucer's fire to the nearer, which is ship %i", (near) => {
    const [game, ...ships] = duel();
    Object.assign(ships[near], { x: units(100), y: units(200) });
    Object.assign(ships[1 - near], { x: units(100), y: units(650) });
    game.mix.add(new Saucer(game.world, true, 1, units(384)));
    while (game.mix.count(SAUCER_MISSILE) === 0) game.tick();
    expect(members(game.mix, SAUCER_MISSILE)[0].vy).toBeLessThan(0);
  });

  it("are both clear of each new wave, on any shape of field", () => {
    const random = new Random(3);
    for (let seed = 0; seed < 150; seed++) {
      const field = [fieldFor(320, 240), fieldFor(320, 172), fieldFor(135, 240)][seed % 3];
      const [game, ...ships] = duel(0, { seed, field });
      for (const ship of ships) Object.assign(ship, { x: random.below(field.width), y: random.below(units(100)) });
      game.scorecard.wave = 5;
      game.mix.add(new WaveChecker(game.world));
      while (game.mix.count(ASTEROID) === 0) game.tick();
      const apart = (a, b) => Math.hypot(field.across(a.x, b.x), field.down(a.y, b.y)) / units(1);
      const gaps = members(game.mix, ASTEROID).flatMap((rock) => ships.map((ship) => apart(rock, ship)));
      if (ships.every((it) => it.inMix)) expect(Math.min(...gaps)).toBeGreaterThan(185);
    }
  });
});

describe("the game", () => {
  it("goes on while one person has a ship, and the higher score wins, whoever went out first", () => {
    const [game, one, two] = duel(60, { ships: 1 });
    shoot(game, one, two);
    game.world.players[1].scorecard.score = 900;
    run(game, 400);
    expect([game.over, two.inMix]).toEqual([false, false]);
    shoot(game, one, one);
    run(game, 5);
    expect(game.over).toBe(true);
    game.close();
    expect(game.world.players.map((it) => it.scorecard.outcome)).toEqual(["lost", "won"]);
  });

  it("agrees with the all-pairs oracle in every tick", () => {
    const hashes = (declaration) => {
      const game = newGame({ declaration, piloted: true, ships: 9 });
      return times(2500, () => [run(game, 1), game.hash()][1]);
    };
    expect(hashes(RIVALS)).toEqual(hashes({ ...RIVALS, interactions: (field) => new AllPairs(field) }));
  });

  /** A stand-in for a person: the pilot's choices come late, it never jumps, and now and then it does nothing. */
  function beatsThePilot(seed, delay, lapseOdds) {
    const game = newGame({ declaration: RIVALS, seed });
    const [wish, random, wishes] = [new Stick(), new Random(seed), []];
    const pilot = new Pilot(game, undefined, wish);
    for (let lapse = 0; !game.over; lapse--) {
      pilot.fly();
      wishes.push(wish.held & ~HYPERSPACE);
      if (lapse <= 0 && random.below(lapseOdds) === 0) lapse = 20;
      game.world.stick.hold(lapse > 0 ? 0 : (wishes.at(-1 - delay) ?? 0));
      game.tick();
    }
    game.close();
    return game.scorecard.outcome === "won";
  }

  it("against the pilot is a contest for a fair player, and mostly lost by a poor one", () => {
    const wins = (...player) => times(30, (seed) => beatsThePilot(seed, ...player)).filter(Boolean).length;
    expect(wins(2, 300)).toSatisfy((it) => it >= 10 && it <= 27);
    expect(wins(6, 40)).toBeLessThan(10);
  });
});

describe("on a cabinet", () => {
  const set = { game: "rivals" };
  const sides = ({ status }) => status.game.world.players;

  it("with two sticks has both people in one game, each on a stick, and both in the table", () => {
    const arcade = playing("start2", { set, wiring: fifteenSwitches() }).down("left").down("thrust2").wait(0.1);
    expect(sides(arcade).map(({ isPerson, stick }) => [isPerson, stick.held])).toEqual([
      [true, 1],
      [true, 4],
    ]);
    sides(arcade).forEach(({ scorecard }, at) => (scorecard.score += 5000 * (at + 1)));
    arcade.crash("gameOver");
    const scores = arcade.status.players.map((it) => it.score);
    expect(arcade.status.highScores.map((it) => it.score).sort()).toEqual(scores.sort());
  });

  it("has a lone player fly against the pilot, whose score never enters the table", () => {
    const arcade = playing("start1", { set, wiring: fifteenSwitches() });
    const [person, pilot] = sides(arcade);
    arcade.score().crash("gameOver");
    const final = pilot.scorecard.score;
    arcade.wait(2.5);
    expect([pilot.isPerson, final > 0, pilot.scorecard.score]).toEqual([false, true, final]);
    expect(arcade.status.highScores.map((it) => it.score)).toEqual([person.scorecard.score]);
  });

  it("with one stick has two people take turns against the pilot, at each death", () => {
    const arcade = playing("start2", { set });
    const first = arcade.status.game;
    arcade.crash("ready").until("play");
    expect([arcade.status.player, arcade.status.game === first, first.scorecard.ships]).toEqual([2, false, 1]);
    expect(sides(arcade).map((it) => it.isPerson)).toEqual([true, false]);
  });
});
