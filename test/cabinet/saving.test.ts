import { describe, expect, it } from "vitest";
import { Random } from "../../src/core/random";
import { Cue } from "../support/catalogue";
import { Arcade, playing } from "./support/arcade";
import { saveAll } from "./support/saved-states";

describe("a credit", () => {
  it("is saved once the coin switch is still, in one write for a run of pulses", () => {
    const arcade = new Arcade().press("coin", "coin", "coin");
    expect(arcade.flash.writes).toEqual([]);
    expect(arcade.wait(0.2).restart().status.credits).toBe(3);
    expect(arcade.flash.writes).toHaveLength(1);
  });

  it("is saved within 2.1 s, though the pulses never stop", () => {
    const arcade = new Arcade();
    while (arcade.now < 2150) arcade.press("coin");
    expect(arcade.stored.credits).toBeGreaterThan(0);
  });

  it.each([
    ["a demo", () => new Arcade().wait(12)],
    ["a turn", () => new Arcade().press("coin", "start1").wait(1)],
    ["the service menu", () => new Arcade().press("service")],
  ])("is saved as promptly in %s", (_, begin) => {
    expect(begin().press("coin").wait(0.2).stored.credits).toBe(1);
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
    arcade.crash(() => first.ships === 2);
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

  it("is safe in the tick that its game ends, even just after a coin", () => {
    const arcade = playing().score();
    const { game } = arcade.status;
    arcade.down("thrust");
    for (let frame = 0; !game.over; frame++) arcade[frame % 60 < 3 ? "down" : "up"]("coin").frame();
    expect(arcade.restart().status.highScores).toMatchObject([{ initials: "AAA", score: game.scorecard.score }]);
  });

  it("is safe for player 1 while player 2 plays on", () => {
    const arcade = playing("start2").score();
    const first = arcade.status.game;
    arcade.crash(() => first.over);
    expect(arcade.status.players[1].ships).toBeGreaterThan(0);
    expect(arcade.storedRows().map((it) => it.score)).toContain(first.scorecard.score);
  });
});

describe("the flash", () => {
  it("is written with a ship in play only for a coin, through 20 minutes of mashing", () => {
    const arcade = new Arcade({ set: { ships: 2 } });
    const random = new Random(4);
    const buttons = ["left", "right", "thrust", "fire", "hyperspace", "start1", "start2"];
    let coinAt = 0;
    const sinceCoin: number[] = [];
    arcade.flash.onWrite = () => {
      if (arcade.cabinet.mode === "play" && arcade.status.game?.scorecard.inPlay) sinceCoin.push(arcade.now - coinAt);
    };
    while (arcade.now < 20 * 60_000) {
      const name = random.below(40) === 0 ? "coin" : buttons[random.below(buttons.length)];
      arcade.down(name).wait(0.3).up(name);
      if (name === "coin") coinAt = arcade.now;
      arcade.wait(0.05);
    }
    expect(sinceCoin.length).toBeGreaterThan(20);
    expect(Math.max(...sinceCoin)).toBeLessThan(250);
  });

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

  it("is tried after 10 s and then at doubling gaps, through the demos, and catches up when it recovers", () => {
    const arcade = new Arcade();
    const seconds: number[] = [];
    arcade.flash.writing = "throws";
    arcade.flash.onWrite = () => void seconds.push(Math.floor(arcade.now / 1000));
    arcade.press("coin").wait(600);
    expect(seconds).toEqual([0, 10, 30, 70, 150, 310]);
    arcade.flash.writing = "works";
    arcade.until(() => arcade.status.notice === "", 3600);
    expect(arcade.stored.credits).toBe(1);
  });

  it("that cannot be read leaves the game playable and the records alone", () => {
    const flash = saveAll([{ credits: 3 }]);
    flash.readFails = () => true;
    const arcade = playing("start1", { flash }).score().crash("initials");
    expect([arcade.status.notice, flash.writes.length]).toEqual(["STORE UNREADABLE: NOT SAVING", 1]);
  });
});
