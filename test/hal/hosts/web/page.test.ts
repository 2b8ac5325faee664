import { describe, expect, test } from "vitest";
import { noChromium } from "../../../support/chromium";
import { visitors } from "./visitor";

describe.skipIf(noChromium)("what a visitor can do on the page", () => {
  const visit = visitors();

  describe("no slip ends a game", () => {
    test("Restart asks first, and no later Enter or Space restarts", async () => {
      const visitor = await visit();
      await visitor.click("#ask-restart");
      await visitor.startGame();
      const { score } = await visitor.score();
      await visitor.tap("Enter", "Space");
      expect([await visitor.cover(), await visitor.report()]).toMatchObject([undefined, { mode: "play" }]);

      await visitor.page.focus("#ask-restart");
      await visitor.tap("Enter", "Enter", "Space");
      expect([await visitor.cover(), await visitor.report()]).toMatchObject(["restart", { mode: "play" }]);
      await visitor.click("#keep-playing");
      expect([await visitor.cover(), await visitor.report()]).toMatchObject([undefined, { mode: "play" }]);

      await visitor.click("#ask-restart");
      await visitor.page.keyboard.press("c");
      await visitor.click("#confirm-restart");
      const after = await visitor.report();
      expect(after).toMatchObject({ mode: "attract", credits: 1 });
      expect(after.highScores[0].score).toBeGreaterThanOrEqual(score);
    });

    test("nothing moves when the bus overlay, a message or a playback comes or goes", async () => {
      const visitor = await visit();
      const places = () =>
        visitor.page.$$eval("#tools > :not([hidden]), #screen", (all) => all.map((it) => it.getBoundingClientRect().y));
      const before = await places();
      await visitor.click("#overlay");
      expect(await places()).toEqual(before);
      await visitor.loadRecording("game.txt", "9000 end");
      expect(await places()).toEqual(before);
    });

    test("Space works a switch that has the focus, and fires after a click on it or any key of the game", async () => {
      const visitor = await visit();
      const space = async () => {
        await visitor.page.keyboard.down("Space");
        await visitor.wait();
        const lit = await visitor.lit();
        await visitor.page.keyboard.up("Space");
        await visitor.wait();
        return [await visitor.page.isChecked("#overlay"), lit];
      };
      await visitor.click("#overlay");
      expect(await space()).toEqual([true, ["fire"]]);
      await visitor.page.focus("#overlay");
      expect(await space()).toEqual([false, []]);
      await visitor.tap("ArrowLeft");
      expect(await space()).toEqual([false, ["fire"]]);
    });

    test("fire that is held through Restart opens the service menu, in a replay too", async () => {
      const visitor = await visit();
      await visitor.page.keyboard.down("Space");
      await visitor.click("#ask-restart");
      await visitor.wait(3200);
      expect(await visitor.report()).toMatchObject({ mode: "service" });
      await visitor.expectFaithfulRecording();
    });
  });

  test("a pause holds the game and its sound until P, a click or any button, and leaves no mark on a recording", async () => {
    const visitor = await visit({ prepare: countLoops });
    await visitor.eventually(() => !document.querySelector("#mute").disabled);
    await visitor.startGame();
    await visitor.page.keyboard.down("ArrowUp");
    const loops = () => visitor.page.evaluate(() => window.loops.size);
    const blur = () => visitor.page.evaluate(() => dispatchEvent(new Event("blur")));
    for (const [pause, resume, thrusting] of [
      [() => visitor.tap("p"), () => visitor.tap("p"), 1],
      [() => visitor.click("#pause"), () => visitor.click("#resume"), 1],
      [blur, () => visitor.tap("x"), 0],
    ]) {
      await visitor.wait();
      await pause();
      const paused = await visitor.report();
      await visitor.wait(1000);
      expect([await visitor.cover(), await visitor.report(), await loops()]).toEqual(["paused", paused, 0]);
      await resume();
      expect([await visitor.cover(), await loops()]).toEqual([undefined, thrusting]);
      expect((await visitor.report()).frame).toBe(paused.frame + 4);
    }
    expect((await visitor.report()).objects).toContainEqual(expect.objectContaining({ kind: "missile" }));
    await visitor.expectFaithfulRecording();
  });

  test("mute silences it, and is kept", async () => {
    const visitor = await visit({ prepare: countLoops });
    await visitor.tap("m");
    await visitor.arrive();
    await visitor.eventually(() => !document.querySelector("#mute").disabled);
    await visitor.startGame();
    await visitor.page.keyboard.down("ArrowUp");
    await visitor.wait();
    expect(await visitor.page.evaluate(() => window.loops.size)).toBe(0);
    await visitor.click("#mute");
    expect(await visitor.page.evaluate(() => window.loops.size)).toBe(1);
  });

  test("F goes to full screen, and leaving it pauses the game", async () => {
    const visitor = await visit();
    await visitor.startGame();
    await visitor.page.keyboard.press("f");
    await visitor.eventually(() => document.fullscreenElement);
    await visitor.page.click("#full-screen");
    await visitor.eventually(() => !document.fullscreenElement && !document.querySelector("#paused").hidden);
  });

  test("keys go by position, light their buttons, and let go when the window loses focus", async () => {
    const visitor = await visit();
    expect(await visitor.page.locator(".deck kbd:visible").allTextContents()).toEqual(
      "A ← D → S ↓ W ↑ Space X 1 2".split(" "),
    );
    await visitor.page.dispatchEvent("body", "keydown", { code: "KeyA", key: "q" });
    await visitor.page.keyboard.press("Control+c");
    await visitor.wait(200);
    expect(await visitor.lit()).toEqual(["left"]);
    await visitor.page.evaluate(() => dispatchEvent(new Event("blur")));
    await visitor.wait();
    expect([await visitor.lit(), await visitor.report()]).toMatchObject([[], { credits: 0 }]);
  });

  test("keys and gamepad buttons can be remapped, are kept, and can be put back", async () => {
    const visitor = await visit();
    const chip = (action, name) =>
      visitor.page.click(`.remap tr:has(th:text-is("${action}")) button:text-is("${name}")`);
    await visitor.click("#remap");
    await chip("Fire", "Space");
    await visitor.tap("c");
    await chip("Left", "A");
    await visitor.tap("ControlLeft");
    await chip("Thrust", "B");
    await visitor.holdGamepad({ pressed: [0] });
    await visitor.page.click("text=Done");

    await visitor.arrive();
    expect(await visitor.page.locator(":is(.first .fire, .coin) kbd").allTextContents()).toEqual(["5", "C", "X"]);
    for (const key of ["Space", "ControlLeft", "c"]) await visitor.page.keyboard.down(key);
    await visitor.holdGamepad({ pressed: [0] });
    expect([await visitor.lit(), await visitor.report()]).toMatchObject([["left", "thrust", "fire"], { credits: 0 }]);

    await visitor.click("#remap");
    await visitor.page.click("text=Defaults");
    await visitor.arrive();
    expect(await visitor.page.locator(".first .fire kbd").allTextContents()).toEqual(["Space", "X"]);
  });

  test("a key that is taken from an action is named, and one that was its only key must be replaced", async () => {
    const visitor = await visit();
    const prompt = () => visitor.page.textContent(".remap .prompt");
    await visitor.click("#remap");
    await visitor.page.click("[data-action=fire].keys .add");
    await visitor.type("c");
    expect(await prompt()).toBe("C no longer works Insert coin.");
    await visitor.page.click("[data-action=fire].keys .add");
    await visitor.type("m");
    expect(await prompt()).toBe("M was the only key for Mute. Press a key for Mute.");
    await visitor.type("n");
    expect(await visitor.page.textContent("#mute kbd")).toBe("N");

    await visitor.page.click("[data-action=fire].pad .add");
    await visitor.holdGamepad({ pressed: [8] });
    expect(await prompt()).toBe("Back was the only button for Insert coin. Press a gamepad button for Insert coin.");
    await visitor.page.click("[data-action=thrust2] .add");
    await visitor.type("w", "Escape");
    expect(await visitor.page.textContent("[data-action=thrust].keys")).toBe("+No key");
  });

  test("the end of a recording is marked, and it can be played again or left", async () => {
    const visitor = await visit();
    await visitor.loadRecording("short.txt", "500 end");
    expect(await visitor.cover()).toBeUndefined();
    await visitor.wait(600);
    expect(await visitor.cover()).toBe("ended");
    await visitor.click("#again");
    expect([await visitor.cover(), await visitor.report()]).toMatchObject([undefined, { frame: 4 }]);
    await visitor.wait(600);
    await visitor.click("#stop");
    await visitor.tap("c");
    expect([await visitor.cover(), await visitor.report()]).toMatchObject([undefined, { credits: 1 }]);
  });

  test("an iPhone is asked to play through its silent switch, except while the page is muted", async () => {
    const visitor = await visit({ prepare: () => (navigator.audioSession = { type: "auto" }) });
    await visitor.eventually(() => navigator.audioSession.type === "playback");
    await visitor.tap("m");
    expect(await visitor.page.evaluate(() => navigator.audioSession.type)).toBe("auto");
  });

  test("a gamepad plays, pauses with Start, and lets go when it is unplugged", async () => {
    const visitor = await visit();
    for (const pressed of [[8], [9], []]) await visitor.holdGamepad({ pressed });
    await visitor.until(({ mode }) => mode === "play");
    await visitor.holdGamepad({ pressed: [9] });
    expect(await visitor.cover()).toBe("paused");
    await visitor.holdGamepad({ pressed: [0], axes: [0.9, 0] });
    await visitor.wait();
    expect([await visitor.cover(), await visitor.lit()]).toEqual([undefined, ["right", "fire"]]);
    await visitor.page.evaluate(() => void (navigator.getGamepads = () => [null]));
    await visitor.wait(100);
    expect(await visitor.lit()).toEqual([]);
  });

  test("a gamepad of no standard layout steers and thrusts with a D-pad on its axes", async () => {
    const visitor = await visit();
    await visitor.holdGamepad({ mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0] });
    await visitor.holdGamepad({ mapping: "", axes: [0, 0, -1, 0, 0, -1, -1, -1], pressed: [0] });
    expect(await visitor.lit()).toEqual(["left", "thrust", "fire"]);
  });
});

/** Runs in the page. `loops` holds the sounds that are looping. */
function countLoops() {
  window.loops = new Set();
  AudioBufferSourceNode.prototype.start = function () {
    if (this.loop) window.loops.add(this);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    window.loops.delete(this);
  };
}
