import { describe, expect, it } from "vitest";
import { COUNT_LIMIT } from "../../src/cabinet/counting";
import { Cue } from "../support/catalogue";
import { wiringOf } from "../../hal/input/wiring";
import { Arcade, playing, THREE_BUTTONS } from "./support/arcade";
import { saveAll } from "./support/saved-states";

describe("coins", () => {
  it.each([
    ["1c1p", 3, false],
    ["1c2p", 6, false],
    ["2c1p", 1, true],
    ["free", 0, false],
  ])("at %s, three buy %i credits", (coinage, credits, halfCredit) => {
    const arcade = new Arcade({ set: { coinage } }).press("coin", "coin", "coin").wait(2.1);
    expect(arcade.status).toMatchObject({ coinage, credits, halfCredit });
    expect(arcade.stored).toMatchObject({ credits, halfCredit, coins: 3 });
  });

  it("stop adding credits at 99, but are still counted", () => {
    const arcade = new Arcade({ set: { coinage: "1c2p" }, flash: saveAll([{ credits: 98 }]) });
    arcade.press("coin", "coin").wait(2.1);
    expect(arcade.stored).toMatchObject({ credits: 99, coins: 2 });
  });

  it.each([true, false])("neither take nor give a half credit at 99, with one paid: %s", (halfCredit) => {
    const arcade = new Arcade({ set: { coinage: "2c1p" }, flash: saveAll([{ credits: 99, halfCredit }]) });
    expect(arcade.press("coin").wait(1).stored).toMatchObject({ credits: 99, halfCredit, coins: 1 });
  });

  it("chime in a silent attract mode, and then the output goes off again", () => {
    const arcade = new Arcade().press("coin");
    expect(arcade.heard).toBe(Cue.coin);
    expect(arcade.wait(1).cabinet.volume.level).toBe(0);
  });

  it("make no sound at volume 0", () => {
    expect(new Arcade({ set: { volume: 0 } }).press("coin", "slam").heard).toBe(0);
  });
});

describe("a start button", () => {
  it("does nothing without a credit for each player", () => {
    const arcade = new Arcade().press("start1", "coin", "start2");
    expect([arcade.cabinet.mode, arcade.status.credits]).toEqual(["attract", 1]);
  });

  it("takes one credit a player", () => {
    const arcade = new Arcade().press("coin", "coin", "coin", "start2");
    expect([arcade.status.players.length, arcade.status.credits]).toEqual([2, 1]);
  });

  it("takes none on free play, or during a game", () => {
    expect(playing("start2", { flash: saveAll([{ credits: 4 }]) }).status.credits).toBe(4);
    const arcade = new Arcade().press("coin", "coin", "coin", "start1", "start1").wait(1).press("start1", "start2");
    expect([arcade.status.players.length, arcade.status.credits]).toEqual([1, 2]);
  });

  it("is free on a board with no coin switch, whatever the setting", () => {
    const arcade = new Arcade({ wiring: THREE_BUTTONS, set: { coinage: "2c1p" } }).press("fire");
    expect([arcade.status.coinage, arcade.status.players.length]).toEqual(["free", 1]);
  });
});

describe("a slam", () => {
  it("sounds its tone in a silent attract mode", () => {
    expect(new Arcade().press("slam").heard).toBe(Cue.slam);
  });

  it("lets the game go on", () => {
    const arcade = playing().press("slam");
    expect([arcade.cabinet.mode, arcade.heard & Cue.slam]).toEqual(["play", Cue.slam]);
  });
});

describe("the audits", () => {
  it("stop at their limit and still load", () => {
    const nearly = COUNT_LIMIT - 1;
    const counts = (it: number) => ({ coins: it, games: it, playSeconds: it, restarts: it });
    const flash = saveAll([{ ...counts(nearly), restartsInARow: COUNT_LIMIT }]);
    const arcade = new Arcade({ flash, restartCause: "HANG" }).wait(61).restart({ restartCause: "HANG" });
    arcade.press("coin", "coin", "start2").wait(6).press("service");
    expect(arcade.stored).toMatchObject(counts(COUNT_LIMIT));
    expect(arcade.choose("AUDITS").rows).toMatchObject({ COINS: "999999999", "PLAY TIME": "277777:46:39" });
  });
});

it("a board whose only coin control is a chord plays free, since a chord counts no coins", () => {
  const chords = [{ switches: ["left", "right"], control: "coin" }];
  const arcade = new Arcade({ wiring: wiringOf({ switches: { left: {}, right: {}, start1: {} }, chords }) });
  expect(arcade.press("start1").wait(1).status).toMatchObject({ coinage: "free", screen: "play" });
});
