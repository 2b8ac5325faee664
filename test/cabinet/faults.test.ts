import { describe, expect, it } from "vitest";
import { SUPPLY_DIPPED } from "../../hal/ports";
import { DEFAULT_SETTINGS } from "../../src/cabinet/settings";
import { Arcade, signing } from "./support/arcade";
import { FakeFlash } from "./support/fake-flash";

const CRASH = { restartCause: "RangeError: no room" };

describe("a restart after a fault", () => {
  it("comes up in attract mode with scores and credits, and is shown in the audits from then on", () => {
    const arcade = signing({ set: { coinage: "free" } })
      .restart({ set: { coinage: "1c1p" } })
      .press("coin")
      .wait(3);
    const restarted = arcade.restart(CRASH);
    expect(restarted.status).toMatchObject({ screen: "title", credits: 1, highScores: [{ initials: "AAA" }] });
    const { rows } = restarted.restart().press("service").choose("AUDITS");
    expect(rows).toMatchObject({ RESTARTS: "1", "RANGEERROR: NO ROOM": "" });
  });

  it("keeps any cause as 60 characters of ASCII at most", () => {
    const arcade = new Arcade({ restartCause: `straße\n💥${"x".repeat(5000)}` }).restart();
    const labels = arcade
      .press("service")
      .choose("AUDITS")
      .page?.rows.map((it) => it.label);
    expect(labels?.at(-1)).toBe(`STRA?E ?${"X".repeat(51)}`);
  });

  it("goes back to the default settings the third time in a row, and keeps the scores", () => {
    const twice = signing({ set: { rotation: 90 } })
      .restart(CRASH)
      .restart(CRASH);
    expect(twice.display.panel?.rotation).toBe(90);
    const thrice = twice.restart(CRASH);
    expect([thrice.display.panel?.rotation, thrice.stored.settings]).toEqual([
      0,
      { ...DEFAULT_SETTINGS, coinage: "free" },
    ]);
    expect(thrice.status).toMatchObject({ notice: "SETTINGS RESET AFTER FAULTS", highScores: [{ initials: "AAA" }] });
    expect(thrice.press("service", "service").status.notice).toBe("");
  });

  it("keeps the settings if the cabinet ran for a minute or two in between", () => {
    let arcade = new Arcade({ set: { ships: 5 } });
    for (let crash = 0; crash < 4; crash++) arcade = arcade.restart(CRASH).wait(100);
    expect(arcade.stored).toMatchObject({ restarts: 4, settings: { ships: 5 } });
  });

  it("never resets the price, nor any setting for dips in the supply", () => {
    const after = (restartCause: string) => {
      let arcade = new Arcade({ set: { coinage: "2c1p", ships: 5 } });
      for (let restart = 0; restart < 4; restart++) arcade = arcade.restart({ restartCause });
      return arcade.stored;
    };
    expect(after("HANG")).toMatchObject({ restarts: 4, settings: { coinage: "2c1p", ships: 3 } });
    expect(after(SUPPLY_DIPPED)).toMatchObject({ restarts: 4, settings: { coinage: "2c1p", ships: 5 } });
  });
});

describe("the notice", () => {
  it("names a stuck switch until it opens", () => {
    const arcade = new Arcade().down("coin").wait(2);
    expect(arcade.status.notice).toBe("COIN SWITCH STUCK");
    expect(arcade.up("coin").wait(1).status).toMatchObject({ notice: "", credits: 0 });
  });

  it("follows the host's problems, and the service menu lists them all", () => {
    const arcade = new Arcade();
    arcade.system.problems = ["EXPANDER MISSING", "NO SOUND"];
    expect(arcade.wait(0.1).status.notice).toBe("EXPANDER MISSING");
    expect(Object.keys(arcade.press("service").choose("PROBLEMS").rows)).toEqual(arcade.system.problems);
  });

  it("says when the saved data was lost, until the operator has been through the menu", () => {
    const arcade = new Arcade({ flash: new FakeFlash({ record0: new Uint8Array(8) }) });
    expect(arcade.press("coin").wait(3).status.notice).toBe("SAVED DATA WAS DAMAGED");
    expect([arcade.press("service", "service").status.notice, arcade.restart().status.notice]).toEqual(["", ""]);
  });
});
