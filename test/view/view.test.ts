import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Random } from "../../src/core/random";
import { Look } from "../support/catalogue";
import { Colour } from "../../src/view/colours";
import { anyGame, mash } from "../games/classic/mash";
import { Table, newGame, times } from "../games/classic/table";
import { maskOf } from "../support/masks";
import { Screen } from "./screen";

const SCORES = times(10, (i) => ({ initials: "WWW", score: 9_999_990 - i }));

describe("the picture built from changed rectangles", () => {
  it("equals a full redraw, pixel for pixel, through any game, catching up and changes of screen", () => {
    fc.assert(
      fc.property(anyGame, ({ hands, ...options }) => {
        const game = newGame(options);
        game.scorecard.wave = 4;
        const screen = new Screen(game, options.upright ? [240, 320] : [320, 240]);
        const random = new Random(hands);
        for (const tick of mash(game, hands, 600)) {
          if (tick % 200 < 50 && random.below(3) === 0) continue;
          const checking = random.below(12) === 0;
          if (tick % 150 > 130) {
            const name = ["title", "scores", "help", "service", "gameOver", "initials", "ready"][random.below(7)];
            screen.show({
              screen: name,
              game: random.below(2) && name !== "service" ? game : undefined,
              highScores: SCORES,
            });
            if (name !== "service" && checking) expect(screen.stalePixels()).toBe(0);
          } else if (screen.status.screen !== "play") screen.show({ screen: "play", game });
          else if (screen.draw() && checking) expect(screen.stalePixels()).toBe(0);
        }
      }),
      { seed: 21, numRuns: 4 },
    );
  });
});

describe("the view", () => {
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
    const { width, height } = maskOf(table.mix.things()[1].look);
    expect(screen.draw()).toMatchObject([{ width: width + 1, height }]);
  });

  it("draws a rock in a corner in all four corners", () => {
    const [, screen] = withRock(0, 0);
    const corners = [screen.litIn(0, 0, 20, 20), screen.litIn(300, 0, 320, 20), screen.litIn(0, 220, 20, 240)];
    expect(Math.min(...corners, screen.litIn(300, 220, 320, 240))).toBeGreaterThan(15);
  });

  it("catches up on several ticks with one rectangle for a rock, as in any other frame", () => {
    const [table, screen] = withRock(320, 320, 230);
    table.run(4);
    expect(screen.draw()).toHaveLength(1);
    expect(screen.stalePixels()).toBe(0);
  });
});

describe("the masks", () => {
  it("draw the ship about 14 pixels long, and a missile at least 2 by 2", () => {
    expect(maskOf(Look.ship).width).toBeCloseTo(14, -0.5);
    for (const { width, height } of [maskOf(Look.shipMissile), maskOf(Look.saucerMissile)]) {
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(2);
    }
  });

  it("give each splat its source's colour, and the saucer's missiles one of their own", () => {
    const colourOf = (family) => maskOf(Look[family]).colour;
    expect(["ship", "asteroid", "shipSplat", "largeRockSplat"].map(colourOf)).toEqual(times(4, () => Colour.white));
    expect(["saucer", "saucerSplat"].map(colourOf)).toEqual([Colour.green, Colour.green]);
    expect(["saucerMissile", "saucerMissileSplat"].map(colourOf)).toEqual([Colour.red, Colour.red]);
  });
});
