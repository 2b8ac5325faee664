import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { parseRecording } from "../../../../hal/hosts/virtual/recording/text";
import { replay, report } from "../../../../hal/hosts/virtual/replay";
import { serve } from "../../../../tools/server";
import { cabinetFiles } from "../../../../tools/site";
import { launchChromium, skipPainting } from "../../../support/chromium";

/** Four ticks, the most that one refresh will run. */
const REFRESH_MS = 66;
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

/** Runs in the page. Refreshes come only when a test calls `refresh`, and every cabinet is dealt the same games. */
function takeOverTime(refreshMs) {
  let now = 0;
  const waiting = [];
  window.nextPaint = requestAnimationFrame.bind(window);
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.refresh = () => {
    now += refreshMs;
    for (const callback of waiting.splice(0)) callback(now);
  };
  crypto.getRandomValues = (seed) => seed.fill(1979);
}

/** Someone at the virtual cabinet. Time passes only when they wait, so a busy machine changes nothing. */
export class Visitor {
  constructor(public page) {}

  static async on(page, prepare = () => {}) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(() => expect(errors).toEqual([]));
    await page.addInitScript(takeOverTime, REFRESH_MS);
    await page.addInitScript(skipPainting);
    await page.addInitScript(prepare);
    return new Visitor(page);
  }

  /** Loads the page, and waits until it runs or says why not. */
  async arrive(url = this.page.url()) {
    await this.page.goto(url, { waitUntil: "domcontentloaded" });
    await this.eventually(() => document.querySelector("#loading").hidden);
    return this;
  }

  /** Lets time pass, in the page and out of it, until `test` holds in the page. */
  async eventually(test) {
    const holds = () => this.page.evaluate(`(refresh(), (${test})())`);
    await expect.poll(holds, { interval: 20, timeout: 30_000, message: String(test) }).toBeTruthy();
  }

  async wait(ms = REFRESH_MS) {
    await this.page.evaluate((count) => Array.from({ length: count }, window.refresh), Math.ceil(ms / REFRESH_MS));
  }

  async tap(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait(/^(c|KeyC)$/.test(key) ? 2 * REFRESH_MS : REFRESH_MS);
    }
  }

  async click(selector) {
    await this.page.click(selector);
    await this.wait();
  }

  report() {
    return this.page.evaluate(() => window.rubble.report());
  }

  /** Keeps tapping the key `code`, or just waits, until a frame satisfies `test`, which runs in the page. */
  until(test, code?, argument?) {
    const loop = (test, code, argument) => {
      for (let tries = 0; tries < 4000; tries++) {
        if (test(window.rubble.report(), argument)) return window.rubble.report();
        for (const type of code ? ["keydown", "keyup"] : []) dispatchEvent(new KeyboardEvent(type, { code }));
        window.refresh();
      }
      throw new Error(`Never happened: ${test}`);
    };
    return this.page.evaluate(`(${loop})(${test}, ...${JSON.stringify([code, argument])})`);
  }

  async startGame() {
    await this.tap("KeyC", "Digit1");
    return this.until(({ objects, mode }) => mode === "play" && objects.some((it) => it.kind === "ship"));
  }

  /** Turns and fires until something is hit. */
  async score() {
    await this.page.keyboard.down("ArrowLeft");
    const frame = await this.until(({ score }) => score > 0, "Space");
    await this.page.keyboard.up("ArrowLeft");
    return frame;
  }

  /** Scores, and jumps about until the ships are gone. */
  async reachInitials() {
    await this.startGame();
    await this.score();
    return this.until(({ mode }) => mode === "initials", "ArrowDown");
  }

  /** Presses keys with no time between them. */
  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The table, once the initials are final. */
  async signed() {
    return (await this.until(({ mode }) => mode !== "initials")).highScores;
  }

  /** Puts these in the browser's store, from a page of the same site that runs no cabinet. */
  async store(url, items) {
    await this.page.goto(`${url}main.js`);
    await this.page.evaluate((all) => void Object.assign(localStorage, all), items);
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

  /** Checks that a recording saved now replays, on Node, to the frame on the screen. */
  async expectFaithfulRecording() {
    const { text } = await this.saveRecording();
    expect(report([...replay(parseRecording(text))].at(-1))).toEqual(await this.report());
  }

  /** Returns what the page says about it. */
  async loadRecording(name, text) {
    await this.page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
    const message = await this.page.locator("#message", { hasText: name }).textContent();
    await this.wait();
    return message;
  }

  /** Why the cover is drawn, if it is. */
  cover() {
    return this.page.evaluate(() => document.querySelector(":is(#cover > *, #paused):not([hidden])")?.id);
  }

  /** The screen, as a PNG file. */
  async picture() {
    return Buffer.from(
      await this.page.evaluate(() => document.querySelector("#screen").toDataURL().split(",")[1]),
      "base64",
    );
  }

  /** The controls whose buttons are lit. */
  lit() {
    return this.page.$$eval(".switch.lit", (buttons) => buttons.map((it) => it.classList[1]));
  }

  /** Puts fingers at these points, or on the middles of these elements, and takes all others off. */
  async touch(type, ...places) {
    this.screen ??= await this.page.context().newCDPSession(this.page);
    const points = await Promise.all(places.map((it) => (typeof it === "string" ? this.middleOf(it) : it)));
    await this.screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((it, id) => ({ id, ...it })) });
    // The browser tells the page of a finger's move only as it next paints.
    await this.page.evaluate(() => new Promise((painted) => window.nextPaint(() => window.nextPaint(painted))));
    await this.wait(100);
  }

  async middleOf(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Plugs in a gamepad, or changes what it holds. */
  async holdGamepad({ pressed = [], ...state }) {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
    await this.page.evaluate(
      (gamepad) => {
        const all = Object.assign(navigator.getGamepads(), { [gamepad.index]: gamepad });
        navigator.getGamepads = () => [...all];
      },
      { index: 0, id: "pad", mapping: "standard", axes: [0, 0], buttons, ...state },
    );
    await this.wait(2 * REFRESH_MS);
  }
}

/** Serves these files until the test ends. */
export async function hosted(files) {
  const site = await serve(await files, 0);
  onTestFinished(site.close);
  return site;
}

let standardFiles;

/** Starts a server and a browser for the tests around it. The function returned opens the page in a new profile. */
export function visitors(browserOptions?) {
  let site, browser;
  beforeAll(async () => {
    site = await serve(await (standardFiles ??= cabinetFiles()), 0);
    browser = await launchChromium(browserOptions);
  });
  afterAll(async () => {
    await browser?.close();
    site.close();
  });

  // A small window is quick to paint. This is about the least that is laid out as a whole cabinet.
  async function visit({ url = site.url, prepare = undefined, beside = undefined, ...options } = {}) {
    const context =
      beside?.page.context() ??
      (await browser.newContext({ viewport: { width: 920, height: 540 }, reducedMotion: "reduce", ...options }));
    onTestFinished(() => context.close());
    const visitor = await Visitor.on(await context.newPage(), prepare);
    return url ? visitor.arrive(url) : visitor;
  }
  return Object.assign(visit, { url: () => site.url, browser: () => browser });
}
