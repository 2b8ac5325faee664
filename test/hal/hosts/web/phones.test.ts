import { describe, expect, test } from "vitest";
import { noChromium } from "../../../support/chromium";
import { layoutFaults, PHONES, resize } from "./layouts";
import { PHONE, visitors } from "./visitor";

const LONG_NAME = "a recording with a rather long name, saved last week.txt";

describe.skipIf(noChromium)("the page on phones, tablets and desks", () => {
  const visit = visitors();

  test.each([
    ["in play, and paused", (visitor) => visitor.startGame().then(() => visitor.tap("p"))],
    ["with a message and a playback", (visitor) => visitor.loadRecording(LONG_NAME, "90000 end")],
    ["with the panel upright", (visitor) => visitor.loadRecording("up.txt", "set rotation 90\n90000 end")],
  ])("%s, nothing overlaps, scrolls or leaves the safe area on any phone or tablet", async (_, prepare) => {
    const visitor = await visit({ ...PHONE, prepare: () => (window.setTimeout = () => 0) });
    await prepare(visitor);
    const faults = [];
    for (const phone of PHONES) {
      await resize(visitor, phone);
      faults.push(...(await layoutFaults(visitor, phone)));
    }
    expect(faults).toEqual([]);
  });

  test("no swipe moves or zooms the page, wherever it starts", async () => {
    const visitor = await visit(PHONE);
    await visitor.page.evaluate(() => {
      window.moved = [];
      // The browser cancels a pointer that it takes for a gesture of its own.
      for (const type of ["pointercancel", "scroll"]) addEventListener(type, () => window.moved.push(type), true);
    });
    for (const phone of PHONES.filter(({ name }) => name.startsWith("iPhone 14,"))) {
      await resize(visitor, phone);
      const fire = await visitor.page.locator(".first .fire").boundingBox();
      for (const { x, y } of [await visitor.middleOf("#screen"), { x: fire.x, y: fire.y - 2 }, { x: 2, y: 99 }]) {
        await visitor.touch("touchStart", { x, y });
        await visitor.touch("touchMove", { x, y: y - 90 });
        await visitor.touch("touchEnd");
      }
    }
    expect(await visitor.page.evaluate(() => [window.moved, scrollY, visualViewport.scale])).toEqual([[], 0, 1]);
  });

  test("two thumbs work two buttons, even just off them, and can slide to the next but not to hyperspace", async () => {
    const visitor = await visit(PHONE);
    const { x, y } = await visitor.page.locator(".first .fire .plunger").boundingBox();
    await visitor.touch("touchStart", ".first .left .plunger", { x, y: y - 8 });
    expect(await visitor.lit()).toEqual(["left", "fire"]);
    await visitor.touch("touchMove", ".first .right .plunger", ".first .thrust .plunger");
    expect(await visitor.lit()).toEqual(["right", "thrust"]);
    await visitor.touch("touchMove", ".first .right .plunger", ".first .hyperspace .plunger");
    expect(await visitor.lit()).toEqual(["right"]);
    await visitor.touch("touchEnd");
    expect(await visitor.lit()).toEqual([]);
  });

  test("the page's buttons take one tap each while a thumb holds a button", async () => {
    const visitor = await visit(PHONE);
    await visitor.eventually(() => !document.querySelector("#mute").disabled);
    await visitor.startGame();
    const thumb = await visitor.middleOf(".first .left");
    await visitor.touch("touchStart", thumb);
    const tap = async (selector) => {
      const finger = { id: 1, ...(await visitor.middleOf(selector)) };
      await visitor.touch("touchStart", thumb, finger);
      await visitor.touch("touchEnd", finger);
    };
    await tap("#mute");
    expect([await visitor.page.getAttribute("#mute", "aria-pressed"), await visitor.lit()]).toEqual(["true", ["left"]]);
    await tap("#pause");
    expect(await visitor.cover()).toBe("paused");
    await tap("#resume");
    expect(await visitor.cover()).toBeUndefined();
    await tap("#open-menu");
    await tap("#overlay");
    expect(await visitor.page.isChecked("#overlay")).toBe(true);
  });

  test("the menu shows all that it holds with no scrolling, on all but the smallest phones", async () => {
    const visitor = await visit(PHONE);
    await visitor.page.tap("#open-menu");
    const faults = [];
    for (const phone of PHONES.filter(({ width, height }) => width * height > 240_000)) {
      await resize(visitor, phone);
      const hidden = await visitor.page.$eval(
        "#menu",
        (it) => it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth,
      );
      if (hidden > 0) faults.push(`${phone.name}: ${hidden} pixels`);
    }
    expect(faults).toEqual([]);
  });

  test("the menu pauses the game, holds the service switch and the tools, and names no key", async () => {
    const visitor = await visit(PHONE);
    const keysNamed = () => visitor.page.locator(":is(kbd, .keys):visible").count();
    const { frame } = await visitor.startGame();
    await visitor.page.tap("#open-menu");
    await visitor.wait();
    expect([await keysNamed(), await visitor.report()]).toMatchObject([0, { frame }]);
    await visitor.page.tap("#remap");
    expect([await keysNamed(), await visitor.page.isVisible(".remap")]).toEqual([0, true]);
    await visitor.page.tap("text=Done");
    await visitor.page.tap("#open-menu");
    await visitor.page.tap(".service");
    await visitor.wait(200);
    expect([await visitor.page.isVisible("#menu"), await visitor.report()]).toMatchObject([false, { mode: "service" }]);
    expect(await visitor.lit()).toEqual([]);
    await visitor.page.tap("#open-menu");
    await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.page.tap("#load")]);
  });

  test("on a desk the screen is a whole multiple, and the card and the tools are in view too", async () => {
    const visitor = await visit();
    await visitor.loadRecording(LONG_NAME, "set game deluxe\n90000 end");
    for (const [width, height, screen] of [
      [1024, 700, undefined],
      [1280, 600, undefined],
      [1366, 657, 640],
      [1920, 950, 960],
      [2560, 1300, 1280],
    ]) {
      const desk = { name: `${width} x ${height}`, width, height, ratio: 1, desk: true };
      await resize(visitor, desk);
      expect(await layoutFaults(visitor, desk)).toEqual([]);
      if (screen) expect((await visitor.page.locator("#screen").boundingBox()).width).toBe(screen);
    }
  });
});
