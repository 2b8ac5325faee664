import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Nature } from "../../src/core/nature";
import { Random } from "../../src/core/random";
import { Solid } from "../../src/core/solid";
import { Asteroid } from "../../src/game/asteroid";
import { SPLAT } from "../../src/game/kinds";
import { Look } from "../../src/game/looks";
import { Splat } from "../../src/game/splat";
import { units } from "../../src/game/units";
import { Colour } from "../../src/view/colours";
import { MASKS } from "../../src/view/masks.baked";
import { anyGame, mash } from "../game/mash";
import { Table, members, newGame, times } from "../game/table";
import { Screen } from "./screen";

const SCORES = times(10, (i) => ({ initials: "WWW", score: 9_999_990 - i }));

describe("the picture built from changed rectangles", () => {
  it("equals a full redraw, pixel for pixel, through any game, late frames, catching up and changes of screen", () => {
    fc.assert(
      fc.property(anyGame, ({ hands, ...options }) => {
        const game = newGame(options);
        game.scorecard.wave = 4;
        const screen = new Screen(game, options.upright);
        const random = new Random(hands);
        for (const tick of mash(game, hands, 1200)) {
          if (tick % 400 < 100 && random.below(3) === 0) continue;
          const checking = random.below(12) === 0;
          screen.late = !checking && random.below(3) === 0 ? 16 : 0;
          if (tick % 300 > 280) {
            const name = ["title", "scores", "service", "gameOver", "initials", "ready"][random.below(6)];
            screen.show({ screen: name, game: random.below(2) ? game : undefined, highScores: SCORES });
            if (name !== "service" && checking) expect(screen.stalePixels()).toBe(0);
          } else if (screen.status.screen !== "play") screen.show({ screen: "play", game });
          else if (screen.draw() && checking) expect([screen.misplacedPixels(), screen.stalePixels()]).toEqual([0, 0]);
        }
      }),
      { seed: 21, numRuns: 16 },
    );
  });
});

describe("the view", () => {
  class Jumper extends Solid {
    nature = new Nature([]);
  }

  function withRock(x, y, vx = 0) {
    const table = new Table();
    table.rock(x, y, 0, vx);
    return [table, new Screen(table)];
  }

  it("sends nothing when nothing has crossed a pixel", () => {
    const [table, screen] = withRock(320, 320, 48);
    expect(times(8, () => [table.run(), screen.draw().length][1])).toEqual([0, 0, 0, 1, 0, 0, 0, 1]);
  });

  it("sends a moved rock as one rectangle, a step larger than its ink", () => {
    const [table, screen] = withRock(320, 320, 200);
    table.run();
    const { width, height, margin } = MASKS[table.mix.things()[1].look];
    expect(screen.draw()).toMatchObject([{ width: width - 2 * margin + 2, height: height - 2 * margin + 1 }]);
  });

  it("draws a rock in a corner in all four corners", () => {
    const [, screen] = withRock(0, 0);
    const corners = [screen.litIn(0, 0, 20, 20), screen.litIn(300, 0, 320, 20), screen.litIn(0, 220, 20, 240)];
    expect(Math.min(...corners, screen.litIn(300, 220, 320, 240))).toBeGreaterThan(15);
  });

  it("keeps to int32s however many laps a rock makes", () => {
    const [table, screen] = withRock(320, 320, 230);
    for (let tick = 0; tick < 3600; tick++) {
      table.run();
      screen.draw();
    }
    const { fromX, vx, since } = table.mix.things()[1].sprite;
    expect(Math.max(Math.abs(fromX), vx * (table.mix.drifts - since))).toBeLessThan(2 ** 30);
    expect([screen.misplacedPixels(), screen.stalePixels()]).toEqual([0, 0]);
  });

  it.each([false, true])("follows a solid that jumps about among the rocks (upright: %s)", (upright) => {
    const table = new Table({ upright });
    const { field, random } = table.world;
    for (let i = 0; i < 20; i++) table.rock(random.below(768), random.below(768), 0, 100, 60);
    const jumper = table.put(new Jumper(0, 0, 0, 0, units(20), Look.saucer), 0, 0);
    const screen = new Screen(table, upright);
    for (let tick = 0; tick < 100; tick++) {
      Object.assign(jumper, { x: random.below(field.width), y: random.below(field.height) });
      table.run();
      screen.draw();
      expect([screen.misplacedPixels(), screen.stalePixels()]).toEqual([0, 0]);
    }
  });

  it("merges two rocks that lie over each other into one rectangle", () => {
    const [table, screen] = withRock(320, 320, 200);
    table.rock(330, 330, 0, 200);
    table.run();
    screen.draw();
    table.run();
    expect(screen.draw()).toHaveLength(1);
  });

  it("catches up on several ticks with one rectangle for a rock, as in any other frame", () => {
    const [table, screen] = withRock(320, 320, 230);
    table.run(4);
    expect(screen.draw()).toHaveLength(1);
    expect([screen.misplacedPixels(), screen.stalePixels()]).toEqual([0, 0]);
  });

  it("in a late frame sends the rocks, and lets splats and text wait for the next", () => {
    const game = newGame();
    const screen = new Screen(game);
    const rock = new Asteroid(game.world, units(300), units(300));
    game.mix.add(rock);
    game.mix.add(new Splat({ x: units(700), y: units(200), radius: 0 }, "shipSplat"));
    game.scorecard.score = 88_880;
    const lit = () =>
      [screen.litIn(75, 75, 112, 112), screen.litIn(210, 55, 228, 70), screen.litIn(30, 4, 60, 14)].map(Boolean);
    screen.late = 15;
    screen.draw();
    expect(lit()).toEqual([true, false, false]);
    screen.late = 5;
    screen.draw();
    expect(lit()).toEqual([true, true, true]);
    expect(members(game.mix, SPLAT)).toHaveLength(1);
  });

  it("shows any number of spare ships at a bounded cost", () => {
    const game = newGame({ ships: 999 });
    const screen = new Screen(game);
    expect(screen.litIn(0, 16, 60, 28)).toBeGreaterThan(20);
    expect(screen.litIn(60, 16, 320, 28)).toBe(0);
  });

  it.each([1, 2])("tells the other player that their game is over, on the banner of player %s", (player) => {
    const screen = new Screen(undefined);
    const litFor = (othersShips) => {
      const players = [1, 2].map((number) => ({ score: 100, ships: number === player ? 2 : othersShips }));
      screen.show({ screen: "ready", players, player });
      return screen.litIn(0, 40, 320, 64) > 0;
    };
    expect([litFor(1), litFor(0)]).toEqual([false, true]);
  });

  it("looks at the switches between the strips of a wipe", () => {
    const screen = new Screen(undefined);
    screen.show({ screen: "service" });
    const sent = screen.show({ screen: "play" });
    expect(Math.max(...sent.map(({ width, height }) => width * height))).toBeLessThanOrEqual(2400);
    expect(screen.samples.length).toBeGreaterThanOrEqual(sent.length - 1);
  });

  it.each([false, true])("keeps every screen's words on the panel (upright: %s)", (upright) => {
    const game = newGame({ upright });
    game.scorecard.score = 9_999_990;
    const screen = new Screen(undefined, upright);
    const [width, height] = screen.size;
    for (const name of ["title", "demo", "scores", "ready", "initials", "gameOver"]) {
      screen.show({
        screen: name,
        players: [game.scorecard, game.scorecard],
        highScores: SCORES,
        credits: 99,
        notice: "W".repeat(30),
      });
      expect(screen.litIn(2, 2, width - 2, height - 2)).toBeGreaterThan(500);
      expect(screen.litIn(0, 0, width, height)).toBe(screen.litIn(2, 2, width - 2, height - 2));
    }
  });
});

describe("the masks", () => {
  it("are at most 64 pixels each way, which the view counts on", () => {
    expect(Math.max(...MASKS.flatMap(({ width, height }) => [width, height]))).toBeLessThanOrEqual(64);
  });

  it("draw the ship about 14 pixels long, and a missile at least 2 by 2", () => {
    expect(MASKS[Look.ship].width).toBeCloseTo(14, -0.5);
    for (const { width, height } of [MASKS[Look.shipMissile], MASKS[Look.saucerMissile]]) {
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(2);
    }
  });

  it("give each splat its source's colour, and the saucer's missiles one of their own", () => {
    const colourOf = (family) => MASKS[Look[family]].colour;
    expect(["ship", "asteroid", "shipSplat", "largeRockSplat"].map(colourOf)).toEqual(times(4, () => Colour.white));
    expect(["saucer", "saucerSplat"].map(colourOf)).toEqual([Colour.green, Colour.green]);
    expect(["saucerMissile", "saucerMissileSplat"].map(colourOf)).toEqual([Colour.red, Colour.red]);
  });
});
