import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ScoreTable } from "../../src/cabinet/scores";
import { MOST_TABLES, Saved } from "../../src/cabinet/storage/fields";
import { saveAll } from "./support/saved-states";
import { Arcade, playing, signing, THREE_BUTTONS } from "./support/arcade";

describe("a score table", () => {
  const tableOf = (...scores: number[]) => {
    const table = new ScoreTable("classic/arcade");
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

  it("of a game that is not in this image is kept, and so is the choice of that game", () => {
    const saved = new Saved();
    saved.openTable("my-game/arcade").enter(730);
    saved.settings = { ...saved.settings, game: "my-game" };
    const arcade = signing({ flash: saveAll([saved]) });
    expect([arcade.storedRows().length, arcade.storedRows("my-game/arcade").length]).toEqual([1, 1]);
    expect(arcade.stored.settings.game).toBe("my-game");
  });

  it("that finds the store full says so, until the tables of absent games are erased", () => {
    const saved = new Saved();
    for (let game = 1; game < MOST_TABLES; game++) saved.openTable(`game-${game}/arcade`).enter(730);
    saved.openTable("deluxe/arcade").enter(20);
    const arcade = signing({ flash: saveAll([saved]) });
    expect([arcade.status.notice, arcade.stored.tables.length]).toEqual(["NO ROOM TO SAVE THESE SCORES", MOST_TABLES]);
    arcade.press("service").choose("RESET SCORES", "ONLY THOSE OF ABSENT GAMES");
    expect(arcade.stored.tables.map((it) => it.name)).toEqual(["deluxe/arcade", "classic/arcade"]);
    expect(arcade.status.notice).toBe("");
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
    expect(arcade.press("fire").wait(0.1).restart().status.highScores[0].initials).toBe("C 9");
    expect(arcade.until("scores")).toBeCloseTo(2.9, 0);
    expect(arcade.status).toMatchObject({ newRows: 1, highScores: [{ initials: "C 9" }] });
  });

  it("are shown as they change, with no new layout", () => {
    const arcade = signing();
    const { revision } = arcade.status;
    expect(arcade.press("right", "fire", "left", "left").text).toMatch(/ENTER YOUR INITIALS B 9 A .* FIRE: ACCEPT/);
    expect(arcade.press("fire", "fire").wait(1).text).toMatch(/FINAL IN 2 B 9 A .* START: SIGN NOW/);
    expect(arcade.status.revision).toBe(revision);
    expect(arcade.press("coin").text).toMatch(/FINAL IN 2 B 9 A .* START: SIGN NOW/);
  });

  it("count the wait down, and open again at any press of play within it", () => {
    const arcade = signing().press("right", "fire", "fire");
    for (const button of ["left", "right", "thrust", "fire", "hyperspace"]) {
      expect(arcade.press("fire").status).toMatchObject({ initialsCursor: 3, initialsWait: 3 });
      expect(arcade.wait(2.8).status.initialsWait).toBe(1);
      expect(arcade.press(button).status).toMatchObject({ screen: "initials", initials: "BAA", initialsCursor: 2 });
    }
  });

  it("are signed by no rhythm of tapping and steering", () => {
    const tap = fc.tuple(fc.constantFrom("fire", "fire", "fire", "left", "thrust"), fc.integer({ min: 0, max: 28 }));
    const arcade = playing().score().crash("initials");
    fc.assert(
      fc.property(fc.array(tap, { minLength: 4 }), (taps) => {
        for (const [button, tenths] of taps)
          expect(arcade.press(button).wait(tenths / 10).status.screen).toBe("initials");
      }),
      { seed: 25, numRuns: 20 },
    );
  });

  it("give the place of the new row, which is below an equal score", () => {
    const first = signing();
    const again = signing({ flash: first.restart().flash });
    expect(again.status.highScores.map((it) => it.score)).toEqual(Array(2).fill(first.status.highScores[0].score));
    expect([first.status.initialsRank, again.status.initialsRank]).toEqual([0, 1]);
  });

  it("take no letter from a player who is still tapping fire, until it has been left alone for 0.5 s", () => {
    const arcade = playing().score().crash("gameOver");
    for (let taps = 0; taps < 20; taps++) arcade.press("fire").wait(0.3);
    expect(arcade.status).toMatchObject({ screen: "initials", initialsCursor: 0, initialsArmed: false });
    expect(arcade.wait(0.2).press("fire", "fire").status.initialsCursor).toBe(2);
  });

  it("take fire at once after a letter has been changed", () => {
    expect(playing().score().crash("initials").press("right", "fire").status.initialsCursor).toBe(1);
  });

  it("of the second player lose no letter to the first one's extra press, and both rows are lit", () => {
    const arcade = playing("start2").score().crash("ready").wait(2).score().crash("initials");
    arcade.press("right", "fire", "fire", "fire").wait(3).press("fire");
    expect(arcade.status).toMatchObject({ screen: "initials", player: 2, initialsCursor: 0 });
    expect(arcade.press("left", "fire", "fire", "fire").wait(3).status).toMatchObject({
      screen: "scores",
      newRows: 0b11,
    });
  });

  it("step back with hyperspace, and keep the letters ahead", () => {
    const arcade = signing().press("right", "fire", "right", "right", "hyperspace", "hyperspace", "right", "fire");
    expect(arcade.status).toMatchObject({ initials: "CCA", initialsCursor: 1 });
  });

  it("make no nameless row", () => {
    expect(signing().press("left", "fire", "left", "fire", "left", "fire").storedRows()[0].initials).toBe("AAA");
  });

  it("give way to start only once all three are accepted", () => {
    const arcade = signing().press("fire", "fire", "start1");
    expect(arcade.status.screen).toBe("initials");
    expect(arcade.press("fire", "start1").wait(1).status).toMatchObject({ screen: "play", highScores: [{}] });
  });

  it("are signed at once by a start that there is no credit for, and the table follows", () => {
    const arcade = new Arcade({ set: { ships: 2 } }).wait(2).press("coin", "start1").wait(1).score().crash("initials");
    expect(arcade.press("right", "fire", "fire", "fire", "start1").status.screen).toBe("scores");
  });

  it("run through the alphabet while a button is held", () => {
    expect(signing().down("right").wait(1).status.initials).toBe("GAA");
  });

  it("are kept as they stand after 30 s idle", () => {
    const arcade = signing().wait(20).press("right", "fire", "right", "right");
    expect(arcade.until("scores")).toBeCloseTo(30, 0);
    expect(arcade.wait(0.1).storedRows()[0].initials).toBe("BCA");
  });

  it("time out under a jammed button", () => {
    expect(signing().down("left").until("scores")).toBeLessThan(31);
  });

  it("can be entered on three buttons, where a tap too many neither starts a game nor skips the table", () => {
    const arcade = new Arcade({ wiring: THREE_BUTTONS }).press("fire").score().crash("initials").wait(0.6);
    arcade.press("fire", "right", "fire").down("left").down("right").wait(0.1).up("left").up("right");
    expect(arcade.wait(0.1).status.initialsCursor).toBe(1);
    arcade.press("fire", "right", "right", "fire").wait(3.5).press("fire").wait(1).press("fire");
    expect(arcade.status).toMatchObject({ screen: "scores", highScores: [{ initials: "ABC" }] });
    expect(arcade.wait(1).press("fire").wait(1).status.screen).toBe("play");
  });
});
