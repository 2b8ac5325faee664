import { describe, expect, it } from "vitest";
import { tenSwitches } from "../../hal/input/wiring";
import { pack } from "../../src/cabinet/ascii";
import { Cue } from "../support/catalogue";
import { Arcade, playing } from "./support/arcade";
import { saveAll, settle } from "./support/saved-states";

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
  it("is not written at power-on, by settings that it already holds, or in attract mode, dimmed or not", () => {
    const set = { volume: 3, ships: 4 };
    expect(new Arcade({ set }).restart({ set }).wait(610).flash.writes).toEqual([]);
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

describe("an erase", () => {
  /** A cabinet that has run for so long that `spent` sectors hold nothing of use. */
  function withSpentSectors(spent: number) {
    const arcade = new Arcade({ set: { coinage: "free" } });
    while (arcade.flash.written.size < 8 + spent) settle(arcade.cabinet.saver, () => arcade.cabinet.payByLink());
    const moments: { seconds: number; mode: string }[] = [];
    arcade.flash.onErase = () =>
      void moments.push({ seconds: Math.round(arcade.now / 1000), mode: arcade.cabinet.mode });
    return { arcade, moments };
  }

  it("waits for the next power-on, however long the cabinet is idle, unless most of the journal has been used", () => {
    const { arcade, moments } = withSpentSectors(39);
    arcade.wait(200);
    expect(moments).toEqual([]);
  });

  it("then waits until nobody has touched the cabinet for three minutes, and the next for 10 s more", () => {
    const { arcade, moments } = withSpentSectors(43);
    arcade.wait(20).press("left").wait(240);
    const [first, ...rest] = moments.map((it) => it.seconds);
    expect([first >= 200 && first <= 211, rest]).toEqual([true, [first + 10, first + 20]]);
  });

  /** Switches on again, with flash that takes 45 ms over an erase, and acceptors that wake 1.3 s after the first frame. */
  function switchedOn(spent: number) {
    const again = withSpentSectors(spent).arcade.restart({ wiring: { ...tenSwitches(), acceptorsAwakeAt: 1300 } });
    expect(again.flash.erases).toEqual([]);
    again.flash.onErase = () => again.rig.stall(45);
    return again;
  }

  it.each([
    [20, 1400],
    [53, 3200],
  ])("of all %i spent sectors follows the first frame, and coins are invited after it, by %i ms", (spent, ms) => {
    const arcade = switchedOn(spent);
    arcade.until(() => arcade.status.coinsWelcome);
    expect([arcade.flash.erases.length, arcade.flash.written.size]).toEqual([spent, 8]);
    expect(arcade.now).toBeLessThan(ms);
  });

  it("at power-on gives way to a coin that comes uninvited", () => {
    const arcade = switchedOn(53);
    arcade.until(() => arcade.now > 1400);
    const { length } = arcade.press("coin").flash.erases;
    expect(length).toBeLessThan(53);
    expect([arcade.wait(5).flash.erases.length, arcade.stored.coins, arcade.status.coinsWelcome]).toEqual([
      length,
      1,
      true,
    ]);
  });

  it("comes between games, and not within 2 s of a coin, on a cabinet that is never idle and nearly full", () => {
    const { arcade, moments } = withSpentSectors(54);
    for (let coin = 0; coin < 5; coin++) arcade.press("coin").wait(1.5);
    arcade.press("start1").wait(3);
    expect(moments).toEqual([]);
    arcade.crash("gameOver").wait(1);
    expect(moments).toMatchObject([{ mode: "gameOver" }]);
  });

  it("is not needed in 300 games, each of which enters the table", () => {
    const arcade = new Arcade();
    while (arcade.cabinet.saver.saved.open.enter(10));
    const { saver } = arcade.cabinet;
    const table = saver.saved.open;
    // What a game of three ships saves, without the playing.
    for (let game = 1; game <= 300; game++) {
      saver.save(saver.saved.coins++, saver.saved.credits++);
      saver.save(saver.saved.games++, saver.saved.credits--);
      for (const share of [1, 2])
        saver.save((saver.saved.playSeconds += 20), (table.scoresSoFar[0] = (game - 10) * 30 + share * 10));
      table.scoresSoFar[0] = 0;
      saver.saved.timing = { frames: 3000 + game, median: 6, p99: 12, worst: 14, late: 0 };
      const row = table.enter(game * 30);
      saver.save((saver.saved.playSeconds += 20));
      settle(saver, () => (row.letters = pack("ABC")));
    }
    expect(arcade.flash.erases).toEqual([]);
    expect(arcade.flash.written.size).toBeLessThanOrEqual(61);
  });
});
