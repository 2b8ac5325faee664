import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { loadBoard } from "../../../tools/board/load";
import { changed, folderOf, rubble } from "../../support/boards";
import { launchChromium, noChromium } from "../../support/chromium";
import { FAKE_PARTS, fakeToolchain } from "../../support/fake-idf";
import { MockBoard } from "./mock-board";

function siteOf(board = "cyd") {
  const folder = join(folderOf(), "new", "site");
  const { status, stderr } = rubble(["flash", "--board", board, "--web", folder], { env: fakeToolchain().env });
  expect(status, stderr).toBe(0);
  return folder;
}

describe("rubble flash --web", () => {
  it("puts the licences beside the image, and a board file that builds the same board", () => {
    const board = changed("cyd", { description: null }, { ili9341: { registers_append: ["0x26, 1, 2,"] } });
    const site = siteOf(board);
    const licences = readFileSync(join(site, "licences.txt"), "utf8");
    for (const words of [
      "MIT License",
      "text of lgpl-3.0.txt",
      "text of gpl-3.0.txt",
      "text of COPYING",
      "esptool-js",
      "pako",
    ])
      expect(licences).toContain(words);
    expect(loadBoard(join(site, "board.json")).manifest).toEqual(loadBoard(board).manifest);
  });

  it("writes over its own page, but builds nothing for a folder where it would overwrite anything else", () => {
    const { env, calls } = fakeToolchain();
    const refusal = (board: string, folder: string) =>
      rubble(["flash", "--board", board, "--web", folder], { env }).stderr;
    const own = folderOf({ "index.html": "mine" });
    expect(refusal("cyd", own)).toContain("would overwrite");
    expect(refusal("cyd", join(own, "index.html"))).toContain("cannot write to the folder");

    const [site, board] = [siteOf(), changed("cyd", {})];
    expect(refusal(join(site, "board.json"), site)).toContain("which this run reads");
    rmSync(join(site, "wiring.svg"));
    symlinkSync(join(board, "manifest.json"), join(site, "wiring.svg"));
    expect(refusal(board, site)).toContain("which this run reads");
    expect([calls(), readdirSync(own)]).toEqual([[], ["index.html"]]);

    rmSync(join(site, "wiring.svg"));
    refusal("m5stack", site);
    expect(readFileSync(join(site, "firmware.js"), "utf8")).toContain("m5stack");
  });
});

describe.skipIf(noChromium)("the installer page", () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function open(site: string, board?: MockBoard) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    if (board) await board.plugInto(page);
    else await page.addInitScript(() => delete Navigator.prototype.serial);
    await page.goto(pathToFileURL(join(site, "index.html")).href);
    return { page, fetched, outcome: () => page.textContent("#status:is(.good, .bad)") };
  }

  async function install(board: MockBoard, site = siteOf()) {
    const { page, fetched, outcome } = await open(site, board);
    await page.click("text='Install'");
    return { outcome: await outcome(), fetched, page };
  }

  function expectInstalled({ flash, running, isOpen }: MockBoard) {
    for (const { address, bytes } of FAKE_PARTS) expect(flash.indexOf(bytes, address)).toBe(address);
    expect(new Set(flash.subarray(0x9000, 0xf000))).toEqual(new Set([0x5a]));
    expect([running, isOpen]).toEqual(["app", false]);
  }

  it("writes each part at its address, leaves the saved data, restarts the board and asks no other host", async () => {
    const board = new MockBoard();
    const { outcome, fetched } = await install(board);
    expect(outcome).toMatch(/^Installed/);
    expectInstalled(board);
    expect(new Set(board.bauds)).toEqual(new Set([460800]));
    expect(fetched.filter((url) => !url.startsWith("file:"))).toEqual([]);
  });

  it("finds that a fast write went wrong, and makes it again at 115200", async () => {
    const board = new MockBoard({ fastest: 115200, isS3: true });
    expect((await install(board, siteOf("esp32s3-devkit"))).outcome).toMatch(/^Installed/);
    expectInstalled(board);
    expect(board.bauds).toEqual([460800, 115200, 115200, 115200]);
  });

  it.each([
    [{ isS3: true }, "That board has an ESP32-S3, and this firmware is for an ESP32. Nothing was written.", 0],
    [{ isBusy: true }, "The port would not open", 0],
    [{ fastest: 0 }, "Writing failed", 2],
  ])("says what went wrong with a board that is %j, and can be tried again", async (quirks, words, writes) => {
    const board = new MockBoard(quirks);
    const { outcome, page } = await install(board);
    expect(outcome).toContain(words);
    expect([board.bauds.length, board.isOpen, await page.isEnabled("#install")]).toEqual([writes, false, true]);
  });

  it("shows a board's name as text, and says so if the browser or the folder lacks something", async () => {
    const name = "</script><b>R&D</b>";
    const site = siteOf(changed("cyd", { name }));
    const { page, outcome } = await open(site);
    expect(await page.textContent("h1")).toBe(`Install Rubble on ${name}`);
    expect([await outcome(), await page.isEnabled("#install")]).toEqual([expect.stringContaining("Use Chrome"), false]);
    rmSync(join(site, "firmware.js"));
    await page.reload();
    expect(await outcome()).toContain("firmware.js is missing");
  });
});
