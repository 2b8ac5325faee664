import { describe, expect, it } from "vitest";
import { newGame, times } from "../game/table";
import { Screen } from "./screen";

const SCORES = times(10, (i) => ({ initials: "WWW", score: 9_999_990 - i }));

describe("the screens", () => {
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

  it.each([false, true])("keeps every screen's words on the panel (upright: %s)", (upright) => {
    const game = newGame({ upright });
    game.scorecard.score = 9_999_990;
    const screen = new Screen(undefined, upright ? [240, 320] : [320, 240]);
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
