import { expect, onTestFinished, test } from "vitest";
import { tenSwitches } from "../../hal/input/wiring";
import { serveSimulatorDeck } from "../../tools/simulator-deck";

/** A deck, and a simulator that follows it. */
async function followedDeck() {
  const { url, close } = await serveSimulatorDeck(tenSwitches(), 0);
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

test("another site's page and a post that is no mask press nothing", async () => {
  const { post, heardUntil } = await followedDeck();
  expect(await post("8", { Origin: "https://example.test" })).toBe(403);
  expect(await post("8", { Origin: "null" })).toBe(403);
  for (const body of ["", "fire", "-1", "1\n2", "9".repeat(5000)]) expect(await post(body)).toBe(400);
  await post("7");
  expect(await heardUntil("7\n")).toBe("0\n7\n");
});
