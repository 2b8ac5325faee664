import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { loadBoard } from "../../../../tools/board/load";
import { serve } from "../../../../tools/server";
import { cabinetFiles } from "../../../../tools/site";
import { folderOf } from "../../../support/boards";
import { noChromium } from "../../../support/chromium";
import { hosted, visitors } from "./visitor";

const isKept = () => navigator.serviceWorker.controller;

describe.skipIf(noChromium)("loading the page", () => {
  const visit = visitors();
  const release = cabinetFiles({ offline: true });

  /** The release, with one file replaced or taken away. */
  async function damaged(name, content?) {
    const files = new Map(await release);
    if (content) files.set(name, content);
    else files.delete(name);
    return hosted(files);
  }

  test.each([undefined, "<!-- Not found -->"])(
    "it names masks.js when that is missing or wrong: %s",
    async (content) => {
      const [name, sentence] = [
        "masks.js",
        "masks.js did not load. Check your connection, and that the site's whole folder is there.",
      ];
      const { page } = await visit({ url: "" });
      await page.goto((await damaged(name, content)).url);
      await expect.poll(() => page.innerText("#cover"), { timeout: 30_000 }).toContain(sentence);
      expect(await page.evaluate(() => window.rubble)).toBeUndefined();
    },
  );

  test.each([
    [
      "sounds.js",
      "There is no sound. sounds.js did not load. Check your connection, and that the site's whole folder is there.",
    ],
    ["worker.js", "worker.js did not load, so the page will not work offline."],
  ])("it plays on without %s, and says so", async (name, sentence) => {
    const visitor = await visit({ url: (await damaged(name)).url });
    expect(await visitor.page.textContent("#message:not(:empty)")).toBe(sentence);
    await visitor.startGame();
    expect(await visitor.score()).toMatchObject({ mode: "play" });
  });

  test.each(["main.js", "masks.js"])("it names %s, and offers to try again, when that hangs", async (name) => {
    const { page } = await visit({ url: "" });
    await page.route(`**/${name}?*`, () => {});
    await page.goto(visit.url(), { waitUntil: "commit" });
    await page.waitForFunction((it) => document.querySelector("#awaited")?.textContent === it, name, { polling: 20 });
    await page.evaluate(() => document.querySelector("#slow").getAnimations()[0]?.finish());
    expect(await page.innerText("#cover")).toMatch(new RegExp(`^Loading ${name}\\s+It is slow to arrive.*Try again$`));
  });

  test("a coin that is pressed while the masks load counts", async () => {
    const visitor = await visit({ url: "" });
    const asked = new Promise((resolve) => visitor.page.route(/masks\.js/, resolve));
    await visitor.page.goto(visit.url(), { waitUntil: "commit" });
    const route = await asked;
    await visitor.type("c");
    await route.continue();
    await visitor.eventually(() => window.rubble?.report()?.credits === 1);
  });

  test("it plays, with sound, and keeps its credits when it is opened from a disk", async () => {
    const folder = folderOf(Object.fromEntries(await release));
    const visitor = await visit({ url: pathToFileURL(join(folder, "index.html")).href });
    await visitor.eventually(() => !document.querySelector("#mute").disabled);
    await visitor.tap("c");
    await visitor.arrive();
    await visitor.tap("1");
    expect(await visitor.score()).toMatchObject({ mode: "play" });
    expect(await visitor.page.textContent("#message")).toBe("");
  });

  test("it plays while sounds.js is still on its way, and says so", async () => {
    const visitor = await visit({ url: "" });
    await visitor.page.route(/sounds\.js/, () => {});
    await visitor.arrive(visit.url());
    expect(await visitor.startGame()).toMatchObject({ mode: "play" });
    expect(await visitor.page.textContent("#message:not(:empty)")).toContain("sounds.js is slow to arrive");
  });

  test("from a static host it works offline, and takes up a new release once all of it is there", async () => {
    const files = new Map(await release);
    const host = await hosted(files);
    const visitor = await visit({ url: host.url });
    const running = () => visitor.page.$eval("script", ({ src }) => new URL(src).search);
    const update = () => visitor.page.evaluate(() => dispatchEvent(new Event("online")));
    await visitor.eventually(isKept);
    const first = await running();

    const next = await cabinetFiles({ offline: true, board: loadBoard("devkit-ili9341").board });
    files.set("worker.js", next.get("worker.js"));
    const outcome = await visitor.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
    expect(outcome).toBe("redundant");

    for (const [name, content] of next) files.set(name, content);
    await update();
    expect(await visitor.page.textContent("#message:not(:empty)")).toContain("There is a new release");
    host.close();
    await Promise.all([visitor.page.waitForEvent("load"), visitor.page.click("#ask-restart")]);
    await visitor.eventually(() => window.rubble?.report() && !document.querySelector("#mute").disabled);
    expect(await running()).not.toBe(first);
    expect(await visitor.startGame()).toMatchObject({ mode: "play" });
  });

  test("what `rubble play` serves is never a copy, even where a static host has been", async () => {
    const host = await hosted(release);
    const visitor = await visit({ url: host.url });
    await visitor.eventually(isKept);
    host.close();

    const files = await cabinetFiles();
    const play = await serve(files, Number(new URL(host.url).port));
    for (const edit of [1, 2]) {
      files.set("main.js", `${files.get("main.js")}window.edit = ${edit};`);
      await visitor.arrive();
      await visitor.eventually(`() => window.edit === ${edit}`);
    }
    play.close();
    await visitor.eventually(async () => !(await navigator.serviceWorker.getRegistration()));
  });
});
