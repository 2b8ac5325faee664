import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { packagePath } from "../../../../tools/paths";
import { serve } from "../../../../tools/server";
import { launchChromium } from "../../../support/chromium";

/** Four ticks, the most that one refresh will run. */
const REFRESH_MS = 66;

/** Someone at the virtual cabinet. Time passes only when they wait, so a busy machine changes nothing. */
class Visitor {
  constructor(public page) {}

  async arrive(url = this.page.url()) {
    await this.page.goto(url);
    await this.page.waitForFunction(() => window.rubble, undefined, { polling: 20 });
    await this.wait(REFRESH_MS);
  }

  async wait(ms) {
    for (; ms > 0; ms -= REFRESH_MS) await this.page.clock.fastForward(REFRESH_MS);
  }

  async tap(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait(key === "c" ? 2 * REFRESH_MS : REFRESH_MS);
    }
  }

  report() {
    return this.page.evaluate(() => window.rubble.report());
  }

  /** Keeps tapping `key`, or just waits, until a frame satisfies `test`. */
  async until(test, key?) {
    for (let tries = 0; tries < 2000; tries++) {
      const frame = await this.report();
      if (test(frame)) return frame;
      await (key ? this.tap(key) : this.wait(REFRESH_MS));
    }
    throw new Error(`Never happened: ${test}`);
  }

  async startGame() {
    await this.tap("c", "1");
    await this.until(({ objects, mode }) => mode === "play" && objects.some((it) => it.kind === "ship"));
  }

  /** Turns and fires until something is hit. */
  async score() {
    await this.page.keyboard.down("ArrowLeft");
    const frame = await this.until(({ score }) => score > 0, "Space");
    await this.page.keyboard.up("ArrowLeft");
    return frame;
  }

  /** Returns the file's path and text. */
  async saveRecording(button = "#save") {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.dispatchEvent(button, "click"),
    ]);
    const path = await download.path();
    return { path, text: readFileSync(path, "utf8") };
  }

  /** Returns what the page says about it. */
  async loadRecording(name, text) {
    await this.page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
    const message = await this.page.locator("#message", { hasText: name }).textContent();
    await this.wait(REFRESH_MS);
    return message;
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The controls whose buttons are lit. */
  lit() {
    return this.page.$$eval(".switch.lit", (buttons) => buttons.map((it) => it.classList[1]));
  }
}

/** Starts a server and a browser for the tests around it. The function returned opens the page in a new profile. */
export function visitors() {
  let site, browser;
  beforeAll(async () => {
    site = await serve(packagePath("dist/cabinet"), 0);
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    site.close();
  });

  // A small window is quick to paint.
  return async function visit({ prepare = () => {}, beside = undefined, ...options } = {}) {
    const context =
      beside?.page.context() ??
      (await browser.newContext({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce", ...options }));
    if (!beside) await context.clock.pauseAt(0);
    const page = await context.newPage();
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("requestfailed", (request) => troubles.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(troubles).toEqual([]);
    });
    await page.addInitScript(() => (crypto.getRandomValues = (seed) => seed.fill(1979)));
    await page.addInitScript(prepare);
    const visitor = new Visitor(page);
    await visitor.arrive(site.url);
    return visitor;
  };
}
