import { describe, expect, it } from "vitest";
import { ScoreTable } from "../../src/cabinet/score-table";
import { Arcade, signing, THREE_BUTTONS } from "./support/arcade";

describe("a score table", () => {
  const tableOf = (...scores: number[]) => {
    const table = new ScoreTable();
    for (const score of scores) table.enter(score);
    return table;
  };

  it("keeps the best ten, best first", () => {
    const { rows } = tableOf(50, 120, 10, 70, 30, 110, 90, 20, 100, 40, 80, 60);
    expect(rows.map((it) => it.score)).toEqual([120, 110, 100, 90, 80, 70, 60, 50, 40, 30]);
  });

  it("ranks a tie below, so a tie for last place does not enter", () => {
    const table = tableOf(30, 20, 10);
    expect(table.rankOf(table.enter(20))).toBe(2);
    expect(tableOf(...Array<number>(10).fill(20)).enter(20)).toBeUndefined();
  });

  it("has no row for a score of 0", () => {
    expect(tableOf(0).rows).toEqual([]);
  });

  it("is kept for each game and tuning", () => {
    const arcade = signing({ set: { game: "deluxe", tuning: "gentle" } });
    const rowsOf = (game: string, tuning: string) => arcade.restart({ set: { game, tuning } }).status.highScores.length;
    expect([rowsOf("classic", "arcade"), rowsOf("classic", "gentle"), rowsOf("deluxe", "arcade")]).toEqual([0, 0, 0]);
    expect(rowsOf("deluxe", "gentle")).toBe(1);
  });
});

describe("initials", () => {
  it("are chosen with left and right, and accepted with fire", () => {
    const arcade = signing().press("right", "right", "fire", "left", "fire", "left", "left");
    expect(arcade.status).toMatchObject({ initials: "C 9", initialsCursor: 2 });
    arcade.press("fire");
    expect(arcade.status).toMatchObject({ screen: "scores", newestScore: 0, highScores: [{ initials: "C 9" }] });
    expect(arcade.restart().status.highScores[0].initials).toBe("C 9");
  });

  it("run through the alphabet while a button is held", () => {
    expect(signing().down("right").wait(1).status.initials).toBe("GAA");
  });

  it("are kept as they stand after 30 s idle", () => {
    const arcade = signing().wait(20).press("right", "fire", "right", "right");
    expect(arcade.until("scores")).toBeCloseTo(30, 0);
    expect(arcade.stored.table.rows[0].initials).toBe("BCA");
  });

  it("time out under a jammed button", () => {
    expect(signing().down("left").until("scores")).toBeLessThan(31);
  });

  it("can be entered on three buttons, where the last fire starts no game", () => {
    const arcade = new Arcade({ wiring: THREE_BUTTONS }).press("fire").score().crash("initials").wait(0.1);
    arcade.press("fire", "right", "fire", "right", "right", "fire").wait(1);
    expect(arcade.status).toMatchObject({ screen: "scores", highScores: [{ initials: "ABC" }] });
  });
});
