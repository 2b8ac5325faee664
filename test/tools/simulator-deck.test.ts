import { expect, onTestFinished, test } from "vitest";
import { tenSwitches, wiringOf } from "../../hal/input/wiring";
import { loadBoard } from "../../tools/board/load";
import { serveSimulatorDeck } from "../../tools/commands/sim";
import { launchChromium, noChromium } from "../support/chromium";

/** A deck, and a simulator that follows it. */
async function followedDeck(wiring = tenSwitches()) {
  const { url, close } = await serveSimulatorDeck(wiring, 0);
  onTestFinished(close);
  const reader = (await fetch(`${url}switches`)).body.pipeThrough(new TextDecoderStream()).getReader();
  let heard = "";
  return {
    url,
    post: async (body, headers = {}) => (await fetch(`${url}switches`, { method: "POST", body, headers })).status,
    async heardUntil(ending) {
      while (!heard.endsWith(ending)) heard += (await reader.read()).value;
      return heard;
    },
  };
}

test("the simulator hears each mask and spin that the page posts, in order", async () => {
  const { url, post, heardUntil } = await followedDeck();
  expect(await (await fetch(`${url}wiring`)).json()).toEqual(tenSwitches());
  for (const mask of ["13 -40", "5"]) expect(await post(mask, { Origin: new URL(url).origin })).toBe(204);
  expect(await heardUntil("5\n")).toBe("0\n13 -40\n5\n");
});

test("the page, its script and its style are served", async () => {
  const { url } = await followedDeck();
  const names = [...(await (await fetch(url)).text()).matchAll(/"(\w+\.(?:js|css))"/g)].map(([, name]) => name);
  expect(names).toEqual(["page.css", "main.js"]);
  for (const name of names) expect(await (await fetch(url + name)).text()).toContain("remote-deck");
});

test.skipIf(noChromium)("a tap of an arrow turns a spinner freely for play, and by one row for a list", async () => {
  const wiring = wiringOf(loadBoard("bartop-spinner").board);
  const { url, heardUntil } = await followedDeck(wiring);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.clock.install();
  await page.goto(url);
  await page.waitForSelector(".spinner");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(200);
  await page.keyboard.up("ArrowRight");
  await page.clock.runFor(50);
  await page.keyboard.down("Space");
  await page.clock.runFor(50);

  const heard = await heardUntil(`${wiring.switches.find((it) => it.name === "fire").mask} 0 0\n`);
  const rows = (column) =>
    heard.split("\n").reduce((sum, line) => sum + Number(line.split(" ")[column] ?? 0), 0) /
    (wiring.countsPerTurn / 24);
  expect(rows(1)).toBeGreaterThan(3);
  expect(rows(2)).toBe(1);
});

test("another site's page and a post that is no mask press nothing", async () => {
  const { post, heardUntil } = await followedDeck();
  expect(await post("8", { Origin: "https://example.test" })).toBe(403);
  expect(await post("8", { Origin: "null" })).toBe(403);
  for (const body of ["", "fire", "-1", "1\n2", "9".repeat(5000)]) expect(await post(body)).toBe(400);
  await post("7");
  expect(await heardUntil("7\n")).toBe("0\n7\n");
});
