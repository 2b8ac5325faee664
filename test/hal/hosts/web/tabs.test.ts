import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../../../../tools/paths";
import { noChromium } from "../../../support/chromium";
import { realTabs } from "./real-tab";
import { Visitor, visitors } from "./visitor";

const storedBy = (release) => JSON.parse(readFileSync(new URL(`stored-by-${release}.json`, import.meta.url), "utf8"));
/** The browser is told that this is loopback, but does not take it for a secure host. */
const PLAIN_HOST = "arcade.test";
const args = [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`];

async function takeOver(visitor) {
  await visitor.eventually(() => !document.querySelector("#elsewhere").hidden);
  await visitor.page.click("#take-over");
  await visitor.eventually(() => window.rubble.report());
}

describe.skipIf(noChromium)("tabs and the browser's store", () => {
  const visit = visitors({ args });
  const staticHost = createServer(sirv(packagePath("dist/cabinet"), { dev: true }));
  beforeAll(() => once(staticHost.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => staticHost.close().closeAllConnections());

  describe("on plain http, which has the least of a browser's help", () => {
    const url = () => `http://${PLAIN_HOST}:${staticHost.address().port}/`;

    test("a second tab leaves a hidden one alone, and then takes over its game and its last coin", async () => {
      const newTab = await realTabs(args);
      const openTab = async () => (await Visitor.on(await newTab())).arrive(url());
      const first = await openTab();
      expect(await first.page.evaluate(() => isSecureContext)).toBe(false);
      await first.startGame();
      const { score } = await first.score();
      await first.page.keyboard.press("KeyC");

      const second = await openTab();
      await first.eventually(() => document.hidden);
      const left = await first.report();
      expect(left).toMatchObject({ mode: "play", score, credits: 1 });
      await first.wait(500);
      expect([await first.cover(), await first.report()]).toEqual(["paused", left]);
      expect([await second.cover(), await second.report()]).toEqual(["elsewhere", undefined]);

      const picture = await first.picture();
      await takeOver(second);
      expect([await second.cover(), await second.report()]).toEqual(["paused", left]);
      expect((await second.picture()).equals(picture)).toBe(true);
      await first.eventually(() => !document.querySelector("#elsewhere").hidden);

      await second.tap("Space", "KeyC");
      const later = await second.report();
      expect(later).toMatchObject({ mode: "play", credits: 2 });
      await second.page.close();
      await first.page.bringToFront();
      await first.eventually(() => window.rubble.report());
      expect(await first.report()).toEqual(later);
    });

    test("a tab in plain view hands over initials that are half entered, and can take them back", async () => {
      const first = await visit({ url: url() });
      const { score } = await first.reachInitials();
      await first.type("Enter", "j", "o");
      const second = await visit({ url: url(), beside: first });
      await takeOver(second);
      await second.tap("e");
      await takeOver(first);
      await first.tap("Enter");
      expect(await first.signed()).toEqual([{ initials: "JOE", score }]);
      await first.expectFaithfulRecording();
      await second.wait();
      expect(await second.cover()).toBe("elsewhere");
    });

    test("a tab that does not answer is taken over unasked, and writes nothing when it wakes", async () => {
      const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
      const first = await visit({ url: url(), prepare: deaf });
      await first.tap("c");
      await first.wait(3000);
      const second = await visit({ url: url(), beside: first });
      await second.tap("c");
      await second.wait(3000);
      await first.page.close({ runBeforeUnload: true });
      await second.arrive();
      expect(await second.report()).toMatchObject({ credits: 2 });
    });
  });

  test("a second tab takes up the keys and the mute that the first saves, and adds to them", async () => {
    const first = await visit();
    const second = await visit({ beside: first });
    const addKey = async (visitor, key) => {
      await visitor.click("#remap");
      await visitor.page.click("[data-action=fire].keys .add");
      await visitor.type(key);
      await visitor.page.click("text=Done");
    };
    await addKey(first, "j");
    await first.tap("m");
    await takeOver(second);
    expect(await second.page.getAttribute("#mute", "aria-pressed")).toBe("true");
    await addKey(second, "k");
    await takeOver(first);
    await first.click("#remap");
    expect(await first.page.textContent("[data-action=fire].keys")).toBe("SpaceXJK+");
  });

  test("a reload keeps a coin that is still falling, and a game in progress", async () => {
    const visitor = await visit();
    await visitor.page.keyboard.press("c");
    await visitor.arrive();
    expect([await visitor.cover(), await visitor.report()]).toMatchObject([undefined, { credits: 1 }]);
    await visitor.tap("1");
    const left = await visitor.score();
    await visitor.arrive();
    expect([await visitor.cover(), await visitor.report()]).toEqual(["paused", left]);
    await visitor.tap("ArrowUp", "Space");
    expect((await visitor.report()).frame).toBeGreaterThan(left.frame);
    await visitor.expectFaithfulRecording();
  });

  test("a coin counts while the page loads, while it finds your place, and if it is reloaded just then", async () => {
    const visitor = await visit({ url: "" });
    await visitor.page.goto(visit.url());
    await visitor.page.waitForFunction(() => window.rubble, undefined, { polling: 20 });
    await visitor.type("c");
    await visitor.eventually(() => window.rubble.report()?.credits === 1);
    await visitor.tap("1");
    await visitor.score();

    // The clock moves at each look, so finding the place takes many refreshes.
    await visitor.page.addInitScript(() => {
      let now = 0;
      performance.now = () => (now += 10);
    });
    for (const credits of [1, 2]) {
      await visitor.arrive();
      expect(await visitor.cover()).toBe("resuming");
      await visitor.type("c");
      if (credits === 2) await visitor.arrive();
      await visitor.eventually(() => !document.querySelector("#paused").hidden);
      expect(await visitor.report()).toMatchObject({ mode: "play", credits });
    }
  });

  test("a reload shows the service menu as it was, over a game", async () => {
    const visitor = await visit();
    await visitor.startGame();
    await visitor.tap("9");
    const picture = await visitor.picture();
    await visitor.arrive();
    expect(await visitor.report()).toMatchObject({ mode: "service" });
    expect((await visitor.picture()).equals(picture)).toBe(true);
  });

  test("another page's keys change nothing, and nor does its emptying the store", async () => {
    const visitor = await visit();
    await visitor.tap("c");
    await visitor.startGame();
    const other = await visit({ url: "", beside: visitor });
    await other.page.goto(`${visit.url()}main.js`);
    await other.page.evaluate(() => {
      localStorage.theme = "dark";
      localStorage.clear();
    });
    await other.page.waitForFunction(() => localStorage["rubble.owner"], undefined, { polling: 20 });
    await visitor.wait();
    expect([await visitor.cover(), await visitor.report()]).toMatchObject([undefined, { mode: "play" }]);
    await visitor.arrive();
    expect(await visitor.report()).toMatchObject({ mode: "play", credits: 1 });
  });

  test("what 1.1.0 left in a browser opens whole, before and after it is saved again", async () => {
    const visitor = await visit({ url: "" });
    const { credits, highScores, ships, localStorage: stored } = storedBy("1.1.0");
    await visitor.store(visit.url(), stored);
    await visitor.arrive(visit.url());
    expect(await visitor.report()).toMatchObject({ credits, highScores });
    await visitor.tap("c");
    await visitor.arrive();
    await visitor.tap("1");
    expect(await visitor.report()).toMatchObject({ credits, highScores, ships });
  });

  test("what 2.0.0 left opens whole: the game in progress, scores, settings, keys and mute", async () => {
    const visitor = await visit({ url: "" });
    const { frame, localStorage: stored } = storedBy("2.0.0");
    await visitor.store(visit.url(), stored);
    await visitor.arrive(visit.url());
    await visitor.eventually(() => !document.querySelector("#paused").hidden);
    expect(await visitor.report()).toMatchObject(frame);
    expect(await visitor.page.getAttribute("#mute", "aria-pressed")).toBe("true");
    for (const key of ["j", "ArrowUp", "ArrowLeft", "d"]) await visitor.page.keyboard.down(key);
    await visitor.wait();
    expect(await visitor.lit()).toEqual(["left", "right", "thrust", "fire"]);
    await visitor.tap("Slash");
    expect(await visitor.cover()).toBe("paused");
    await visitor.expectFaithfulRecording();
  });

  test("a game from 2.0.0 whose presses now lead elsewhere is not carried on, and its score stands", async () => {
    const visitor = await visit({ url: "" });
    const { frame, localStorage: stored } = storedBy("2.0.0");
    const key = "rubble.game-in-progress";
    await visitor.store(visit.url(), { ...stored, [key]: stored[key].replaceAll("start1", "start2") });
    await visitor.arrive(visit.url());
    await visitor.eventually(() => window.rubble.report()?.mode === "attract");
    const highScores = [{ score: frame.score }, ...frame.highScores];
    expect(await visitor.report()).toMatchObject({ credits: frame.credits, highScores });
    await visitor.tap("1");
    expect(await visitor.report()).toMatchObject({ ships: 2 });
  });

  test("the browser is asked to keep the store, once there is a score to lose", async () => {
    const prepare = () => (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1));
    const visitor = await visit({ prepare });
    await visitor.wait(500);
    expect(await visitor.page.evaluate(() => window.asked)).toBeUndefined();
    await visitor.reachInitials();
    await visitor.wait(500);
    expect(await visitor.page.evaluate(() => window.asked)).toBe(1);
  });

  test("it plays when the browser refuses to store anything", async () => {
    const visitor = await visit({
      prepare: () => {
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Refused", "SecurityError");
          },
        });
      },
    });
    await visitor.tap("m");
    await visitor.click("#ask-restart");
    expect(await visitor.startGame()).toMatchObject({ mode: "play", ships: 3 });
  });
});
