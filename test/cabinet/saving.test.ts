import { describe, expect, it } from "vitest";
import { Random } from "../../src/core/random";
import { Cue } from "../../src/game/cues";
import { Arcade, playing } from "./support/arcade";
import { saveAll } from "./support/saved-states";

describe("a credit", () => {
  it("is saved once the coin switch has been quiet for 2 s, in one write for a run of coins", () => {
    const arcade = new Arcade().press("coin").wait(1.5).press("coin").wait(1.8);
    expect(arcade.flash.writes).toEqual([]);
    expect(arcade.wait(0.3).restart().status.credits).toBe(2);
    expect(arcade.flash.writes).toHaveLength(1);
  });

  it("is saved within the same time in the middle of a demo", () => {
    expect(new Arcade().wait(12).press("coin").wait(2.1).stored.credits).toBe(1);
  });

  it("does not come back after a cut once it is spent, even just after a coin", () => {
    const arcade = new Arcade({ flash: saveAll([{ credits: 3 }]) }).press("coin", "start2");
    expect(arcade.stored).toMatchObject({ credits: 2, games: 2 });
  });

  it("that is bought during a game is saved when the game is over", () => {
    const arcade = new Arcade().press("coin", "start1").wait(1).press("coin").wait(2.5).crash("gameOver");
    expect(arcade.stored.credits).toBe(1);
  });
});

describe("a score", () => {
  it("is safe in the tick that its game ends, even just after a coin", () => {
    const arcade = playing().score();
    const { game } = arcade.status;
    arcade.down("thrust");
    for (let frame = 0; !game.over; frame++) arcade[frame % 60 < 3 ? "down" : "up"]("coin").frame();
    arcade.up("coin").until(() => arcade.stored.table.rows.length > 0, 0.1);
    expect(arcade.restart().status.highScores).toMatchObject([{ initials: "AAA", score: game.score }]);
  });

  it("is safe for player 1 while player 2 plays on", () => {
    const arcade = playing("start2").score();
    const first = arcade.status.game;
    arcade.crash(() => first.over);
    expect(arcade.status.players[1].ships).toBeGreaterThan(0);
    expect(arcade.stored.table.rows).toMatchObject([{ score: first.score }]);
  });
});

describe("the flash", () => {
  it("is never written with a ship in play or a coin in the slot, through 20 minutes of mashing", () => {
    const arcade = new Arcade({ set: { ships: 2 } });
    const random = new Random(4);
    const buttons = ["left", "right", "thrust", "fire", "hyperspace", "start1", "start2"];
    const moments = new Set<string>();
    let coinInSlot = false;
    arcade.flash.onWrite = () => void moments.add(`ship ${!!arcade.status.game?.shipInPlay}, coin ${coinInSlot}`);
    while (arcade.now < 20 * 60_000) {
      coinInSlot = random.below(40) === 0;
      const name = coinInSlot ? "coin" : buttons[random.below(buttons.length)];
      arcade.down(name).wait(0.3).up(name);
      coinInSlot = false;
      arcade.wait(0.05);
    }
    expect(arcade.flash.writes.length).toBeGreaterThan(20);
    expect([...moments]).toEqual(["ship false, coin false"]);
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
    arcade.press("coin", "start1").score().crash("initials").wait(0.1).press("fire", "fire", "fire");
    expect(arcade.status).toMatchObject({ notice: "STORE FAILING: CANNOT SAVE", highScores: [{ initials: "AAA" }] });
    expect(arcade.press("service").choose("PROBLEMS").rows).toHaveProperty(["STORE FAILING: CANNOT SAVE"]);
  });

  it("is tried less and less often, and catches up when it recovers", () => {
    const arcade = new Arcade();
    arcade.flash.writing = "throws";
    expect(arcade.press("coin").wait(600).flash.writes.length).toBeLessThanOrEqual(6);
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
