import { describe, expect, test } from "vitest";
import { fifteenSwitches } from "../../../../../hal/input/wiring";
import { BUTTONS, COIN, FIRE } from "../../../../../hal/ports";
import { bundle } from "../../../../../tools/site";
import { noChromium } from "../../../../support/chromium";
import { hosted, visitors } from "../visitor";

describe.skipIf(noChromium)("a deck for a cabinet that runs elsewhere", () => {
  const visit = visitors();

  test("it sends both players' keys, leaves a form's alone, and lets go for good when it is ended", async () => {
    const files = (await bundle(["deck/remote-deck.ts"], {})).set("index.html", "<!doctype html><input>");
    const page = await visit.browser().newPage();
    await page.goto((await hosted(files)).url);
    await page.evaluate(`import("./remote-deck.js").then(({ remoteDeck }) => {
      Object.assign(window, { sent: [], ending: new AbortController() });
      const wiring = ${JSON.stringify(fifteenSwitches())};
      document.body.append(remoteDeck({ wiring, signal: ending.signal, send: (mask) => sent.push(mask) }));
    })`);
    const sent = () => expect.poll(() => page.evaluate("sent"), { timeout: 30_000 });

    await page.locator("input").pressSequentially("was");
    await page.click(".coin");
    await sent().toEqual([COIN, 0]);
    await page.keyboard.down("Space");
    await sent().toEqual([COIN, 0, FIRE]);
    await page.keyboard.down("ArrowLeft");
    await sent().toEqual([COIN, 0, FIRE, FIRE | BUTTONS.left2]);

    const key = `dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", cancelable: true }))`;
    expect(await page.evaluate(`ending.abort(), [sent.at(-1), ${key}]`)).toEqual([0, true]);
    expect(await page.inputValue("input")).toBe("was");
  });
});
