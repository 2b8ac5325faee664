import { describe, expect, it } from "vitest";
import { Cue } from "../support/catalogue";
import { Arcade, playing } from "./support/arcade";
import { saveAll } from "./support/saved-states";

describe("a credit", () => {
  it("is saved as soon as it is paid, though the pulses never stop", () => {
    const arcade = new Arcade();
    for (let coins = 1; coins < 20; coins++) expect(arcade.press("coin").stored.credits).toBe(coins);
  });

  it.each([
    ["a demo", () => new Arcade().wait(12)],
    ["a turn", () => new Arcade().press("coin", "start1").wait(1)],
    ["the service menu", () => new Arcade().press("service")],
  ])("is saved as promptly in %s", (_, begin) => {
    expect(begin().press("coin").stored.credits).toBe(1);
  });

  it("does not come back after a cut once it is spent, even with a coin in the slot", () => {
    const arcade = new Arcade({ flash: saveAll([{ credits: 3 }]) }).down("coin").wait(0.1).press("start2");
    expect(arcade.stored).toMatchObject({ credits: 1, games: 2 });
  });

  it("that was half paid before does not leave its half behind", () => {
    const arcade = new Arcade({ set: { coinage: "2c1p" } }).press("coin").wait(3).press("coin", "start1");
    expect(arcade.stored).toMatchObject({ credits: 0, halfCredit: false, coins: 2, games: 1 });
  });
});

describe("a score", () => {
  it("so far stands in the table after a cut, as of the last death, for both players", () => {
    const arcade = playing("start2", { set: { ships: 3 } }).score();
    const [first, second] = arcade.status.players;
    arcade.crash(() => first.ships === 2).wait(0.1);
    expect(arcade.restart().status.highScores).toMatchObject([{ initials: "AAA", score: first.score }]);
    arcade.until(() => arcade.status.player === 2 && arcade.status.game?.scorecard.inPlay);
    arcade.score().crash(() => second.ships === 2);
    arcade.until(() => arcade.status.player === 1 && arcade.status.game?.scorecard.inPlay);
    const scores = [first.score, second.score].sort((a, b) => b - a);
    expect(arcade.score().storedRows()).toMatchObject(scores.map((score) => ({ score })));
    expect(arcade.status.highScores).toEqual([]);
  });

  it("takes one row, however often it was saved on the way", () => {
    const arcade = playing("start1", { set: { ships: 4 } })
      .score()
      .crash("initials");
    expect(arcade.storedRows()).toMatchObject([{ score: arcade.status.players[0].score }]);
  });

  it("is saved with its ship in play, and so are half-chosen initials, for a host that is about to stop", () => {
    const arcade = playing().score();
    arcade.cabinet.saveNow();
    expect(arcade.storedRows()).toMatchObject([{ score: arcade.status.game.scorecard.score }]);
    arcade.crash("initials").press("right", "service").cabinet.saveNow();
    expect(arcade.storedRows()).toMatchObject([{ initials: "BAA" }]);
  });

  it("is safe within 0.1 s of the end of its game, even just after a coin", () => {
    const arcade = playing().score();
    const { game } = arcade.status;
    arcade.down("thrust");
    for (let frame = 0; !game.over; frame++) arcade[frame % 60 < 3 ? "down" : "up"]("coin").frame();
    expect(arcade.wait(0.1).restart().status.highScores).toMatchObject([
      { initials: "AAA", score: game.scorecard.score },
    ]);
  });

  it("is safe for player 1 while player 2 plays on", () => {
    const arcade = playing("start2").score();
    const first = arcade.status.game;
    arcade.crash(() => first.over).wait(0.1);
    expect(arcade.status.players[1].ships).toBeGreaterThan(0);
    expect(arcade.storedRows().map((it) => it.score)).toContain(first.scorecard.score);
  });
});

describe("the flash", () => {
  it("is not written at power-on, by settings that it already holds, or in half an hour of attract mode", () => {
    const set = { volume: 3, ships: 4 };
    expect(new Arcade({ set }).restart({ set }).wait(1800).flash.writes).toEqual([]);
  });

  it("holds settings that were set, but not the pilot", () => {
    const arcade = new Arcade({ set: { coinage: "FREE", rotation: 90, pilot: "on" } }).restart();
    expect([arcade.status.coinage, arcade.display.width]).toEqual(["free", 240]);
    expect(arcade.press("start1").wait(1.5).heard & Cue.shipFire).toBe(0);
  });
});

describe("a failing store", () => {
  it("leaves the game playable, and is reported", () => {
    const arcade = new Arcade();
    arcade.flash.writing = "throws";
    arcade.press("coin", "start1").score().crash("initials").wait(0.6).press("fire", "fire", "fire");
    expect(arcade.status).toMatchObject({ notice: "STORE FAILING: CANNOT SAVE", highScores: [{ initials: "AAA" }] });
    expect(arcade.press("service").choose("PROBLEMS").rows).toHaveProperty(["STORE FAILING: CANNOT SAVE"]);
  });

  it("is tried every 10 s, through the demos, and catches up when it recovers", () => {
    const arcade = new Arcade();
    const seconds = new Set<number>();
    arcade.flash.writing = "throws";
    arcade.flash.onWrite = () => void seconds.add(Math.floor(arcade.now / 1000));
    arcade.press("coin").wait(40);
    expect([...seconds]).toEqual([0, 2, 12, 22, 32]);
    arcade.flash.writing = "works";
    arcade.until(() => arcade.status.notice === "", 11);
    expect(arcade.stored.credits).toBe(1);
  });

  it("that cannot be read leaves the game playable and the flash alone", () => {
    const flash = saveAll([{ credits: 3 }]).copy();
    flash.readFails = () => true;
    const arcade = playing("start1", { flash }).score().crash("initials");
    expect([arcade.status.notice, flash.writes.length]).toEqual(["STORE UNREADABLE: NOT SAVING", 0]);
  });
});
