import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { pictureOf } from "../../../../hal/hosts/headless/picture";
import { onBoard } from "../../../../hal/hosts/virtual/recording/on-board";
import { parseRecording } from "../../../../hal/hosts/virtual/recording/text";
import { bakeMasks } from "../../../../tools/bake/masks";
import { loadBoard } from "../../../../tools/board/load";
import { bundle, cabinetFiles } from "../../../../tools/site";
import { noChromium } from "../../../support/chromium";
import { layoutFaults, PHONES, resize } from "./layouts";
import { hosted, PHONE, Visitor, visitors } from "./visitor";

const headingOf = ({ objects }) => objects.find((it) => it.kind === "ship").heading;

describe.skipIf(noChromium)("the virtual cabinet, standing for a board", () => {
  const visit = visitors();
  const sites = {};
  async function visitBoard(name, options = {}) {
    const { url } = await hosted((sites[name] ??= cabinetFiles({ board: loadBoard(name).board })));
    return visit({ url, ...options });
  }

  test.each([
    ["t-display", 240, 135],
    ["devkit-st7796", 480, 320],
    ["galagino", 240, 320],
  ])("%s shows its own panel's pixels, and so does its recording", async (name, width, height) => {
    const visitor = await visitBoard(name, { viewport: { width: width + 40, height: 1000 } });
    await visitor.startGame();
    await visitor.score();
    await visitor.expectFaithfulRecording();
    const recording = parseRecording((await visitor.saveRecording()).text);
    const shown = PNG.sync.read(await visitor.picture());
    expect([shown.width, shown.height]).toEqual([width, height]);
    expect(shown.data.equals(PNG.sync.read(pictureOf(recording, bakeMasks({ width, height }))).data)).toBe(true);
  });

  test("a spinner turns the ship by the angle dragged, by the wheel and by keys, also after a reload", async () => {
    const visitor = await visitBoard("bartop-spinner");
    await visitor.startGame();
    const { mouse } = visitor.page;
    const { x, y } = await visitor.middleOf(".spinner");
    const turned = async (act) => {
      const before = headingOf(await visitor.report());
      await act();
      await visitor.wait();
      return ((headingOf(await visitor.report()) - before + 540) % 360) - 180;
    };
    await mouse.move(x, y - 15);
    await mouse.down();
    const quarter = await turned(() => mouse.move(x + 15, y));
    await mouse.up();
    expect(Math.abs(quarter)).toBeCloseTo(90, 0);

    await visitor.arrive();
    const whilePaused = async () => {
      await visitor.page.dispatchEvent("#screen", "wheel", { deltaY: 300 });
      await visitor.wait();
      await visitor.click("#resume");
    };
    expect(await turned(whilePaused)).toBe(0);
    expect(await turned(() => visitor.page.dispatchEvent("#screen", "wheel", { deltaY: -600 }))).toBeCloseTo(
      -quarter,
      0,
    );
    expect((await turned(() => visitor.page.keyboard.down("ArrowRight"))) / quarter).toBeGreaterThan(0.1);
    await visitor.expectFaithfulRecording();
  });

  test("a game that waits while a recording plays finds its spinner where it was", async () => {
    const visitor = await visitBoard("bartop-spinner");
    await visitor.startGame();
    await visitor.page.dispatchEvent("#screen", "wheel", { deltaY: 600 });
    await visitor.wait();
    const heading = headingOf(await visitor.report());
    await visitor.loadRecording("own.txt", (await visitor.saveRecording()).text);
    await visitor.click("#stop");
    await visitor.click("#resume");
    expect(headingOf(await visitor.report())).toBe(heading);
  });

  test("in a list, a tap of an arrow turns a spinner by one step, and holding it repeats", async () => {
    const visitor = await visitBoard("bartop-spinner");
    await visitor.tap("9");
    for (const [key, ms] of [
      ["ArrowRight", 60],
      ["ArrowRight", 400],
      ["ArrowLeft", 200],
      ["ArrowLeft", 660],
    ]) {
      await visitor.page.keyboard.down(key);
      await visitor.wait(ms);
      await visitor.page.keyboard.up(key);
    }
    const { text } = await visitor.saveRecording();
    const [step] = text.match(/(?<=^spinner )\d+/m).map((countsPerTurn) => countsPerTurn / 24);
    expect(text.match(/(?<= spin )\S+/g).map((counts) => counts / step)).toEqual([1, 1, -1, -1, -1, -1]);
  });

  test("on a board with no service switch, the page says how its menu opens, and opens it so", async () => {
    const visitor = await visitBoard("m5stack");
    await visitor.startGame();
    await visitor.tap("9");
    expect(await visitor.cover()).toBe("restart");
    await visitor.click("#keep-playing");
    await visitor.click("#service");
    await visitor.click("#confirm-restart");
    expect(await visitor.page.textContent("#message")).toContain("Fire is held for 3 s from power-on");
    await visitor.wait(3500);
    expect([await visitor.report(), await visitor.lit()]).toMatchObject([{ mode: "service" }, []]);
    await visitor.tap("9");
    expect(await visitor.report()).toMatchObject({ mode: "service" });
    await visitor.expectFaithfulRecording();
  });

  test("another page of the site can hand it a board and its masks", async () => {
    const { board } = loadBoard("t-display");
    const size = { width: 240, height: 135 };
    const files = new Map([...(await cabinetFiles()), ...(await bundle(["try-board.ts"], {}))]);
    const { url } = await hosted(files.set("other.html", "<!doctype html><body>"));
    const { page } = await visit({ url: "" });
    await page.goto(`${url}other.html`);
    const trial = `{ board: ${JSON.stringify(board)}, masks: Uint8Array.from([${bakeMasks(size)}]) }`;
    await page.evaluate(`import("./try-board.js").then(({ offerBoard }) => offerBoard(() => (${trial})))`);
    await page.evaluate(() => (document.body.innerHTML = '<iframe src="./?try" width="280" height="900"></iframe>'));

    const visitor = new Visitor(await (await page.$("iframe")).contentFrame());
    await visitor.page.waitForFunction(() => window.rubble, undefined, { polling: 20 });
    await visitor.wait();
    const { frame } = await visitor.report();
    const recording = onBoard(parseRecording(`seed 1979\n${Math.floor((frame * 1000) / 60) + 1} end`), board);
    const expected = PNG.sync.read(pictureOf(recording, bakeMasks(size)));
    expect(PNG.sync.read(await visitor.picture()).data.equals(expected.data)).toBe(true);
    expect(await visitor.page.locator(".switch").count()).toBe(Object.keys(board.switches).length);
  });

  test("coins blink the start lamps, step the counter and light the marquee", async () => {
    const visitor = await visitBoard("bartop-spinner");
    const lamps = async () => {
      const seen = new Set();
      for (let looks = 0; looks < 4; looks++) {
        await visitor.wait(250);
        seen.add(await visitor.page.locator(".start1-lamp, .start2-lamp").count());
      }
      return seen;
    };
    expect(await lamps()).toEqual(new Set([0]));
    await visitor.tap("c");
    const colours = await visitor.page.$$eval(".lights i", (all) => all.map((it) => it.style.color));
    expect(colours).toEqual(Array(16).fill("rgb(255, 160, 0)"));
    expect(await lamps()).toEqual(new Set([0, 1]));
    await visitor.tap("c");
    expect(await lamps()).toEqual(new Set([0, 2]));
    expect(await visitor.page.textContent(".counter")).toBe("000002");
    expect(await visitor.page.evaluate(() => Object.keys(localStorage))).toContain(
      "rubble.board.bartop-spinner.record0",
    );

    // The outputs add a row to the menu, so the second from its end is theirs.
    await visitor.tap("9");
    await visitor.wait();
    await visitor.page.dispatchEvent("#screen", "wheel", { deltaY: -200 });
    await visitor.wait();
    await visitor.tap("Space", "Space");
    expect(await lamps()).toEqual(new Set([1]));
    await visitor.expectFaithfulRecording();
  });

  test("a thumb leans a stick, to two ways at once", async () => {
    const visitor = await visitBoard("galagino-cyd", PHONE);
    await visitor.startGame();
    const { x, y } = await visitor.middleOf(".stick");
    await visitor.touch("touchStart", { x: x - 25, y: y - 25 });
    await visitor.touch("touchEnd");
    const { text } = await visitor.saveRecording();
    expect(text.match(/\w+ (down|up)$/gm).slice(-4)).toEqual(["left down", "up down", "left up", "up up"]);
    expect(await visitor.page.locator(".start1-lamp, .start2-lamp, .counter, .coin").count()).toBe(0);
  });

  test.each(["bartop-spinner", "m5stack"])("initials can be typed on %s", async (name) => {
    const visitor = await visitBoard(name);
    await visitor.startGame();
    const { score } = await visitor.score();
    await visitor.page.keyboard.down("ArrowUp");
    await visitor.until(({ mode }) => mode === "initials");
    await visitor.page.keyboard.up("ArrowUp");
    await visitor.type("Enter", "q", "q", "Backspace", "Backspace", "z", "o", "e", "Enter");
    expect(await visitor.signed()).toEqual([{ initials: "ZOE", score: expect.toSatisfy((it) => it >= score) }]);
    await visitor.expectFaithfulRecording();
  });

  test.each(["galagino", "bartop-spinner", "m5stack", "bartop-duo"])(
    "%s fits the smallest and the largest screens",
    async (name) => {
      const visitor = await visitBoard(name, PHONE);
      const faults = [];
      for (const phone of PHONES.filter(({ name }) => /^(iPhone (SE|14),|iPad Pro)/.test(name))) {
        await resize(visitor, phone);
        faults.push(...(await layoutFaults(visitor, phone)));
      }
      expect(faults).toEqual([]);
    },
  );

  test("a recording from another size of panel is refused, with the cure", async () => {
    const visitor = await visit();
    const message = await visitor.loadRecording("big.txt", "panel 320 480\n500 end");
    expect(message).toBe('big.txt: It needs a panel of 480 x 320, not 320 x 240. "rubble play --board" can serve one.');
  });
});
