import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readStoreText } from "../../../hal/hosts/virtual/store-text";
import { writeRecord } from "../../../src/cabinet/storage/records";
import { drawLooks } from "../../../tools/bake/masks";
import { bakePack, PACK_PARTITION } from "../../../tools/bake/pack";
import { loadBoard } from "../../../tools/board/load";
import { ENGINE_KINDS } from "../../../tools/flash/engine";
import { dataFiles, pageFiles } from "../../../tools/installer/files";
import { serve } from "../../../tools/server";
import { cabinetFiles } from "../../../tools/site";
import { changed, folderOf } from "../../support/boards";
import { launchChromium, noChromium } from "../../support/chromium";
import { runCabinetOn } from "./live-cabinet";
import { MockBoard } from "./mock-board";

const APP = 0x10000;
const LOOKS = { identity: 7, looks: drawLooks().slice(0, 3) };
const ENGINES = ENGINE_KINDS.map((kind) => ({
  ...kind,
  ...LOOKS,
  parts: [{ name: "app", address: APP, bytes: Buffer.from(`the app of ${kind.name};`.repeat(40)) }],
}));
/** NVS and the journal. */
const savedData = ({ flash }: MockBoard) => new Set([...flash.subarray(0x9000, 0xf000), ...flash.subarray(0x3c0000)]);

describe.skipIf(noChromium)("the installer's page", () => {
  let browser, files, site;
  beforeAll(async () => {
    const data = dataFiles(loadBoard("devkit-ili9341"), ENGINES, { rubble: "9", sdk: "8", idf: "6" });
    files = new Map([...pageFiles(await cabinetFiles(), ""), ...data]);
    [browser, site] = await Promise.all([launchChromium(), serve(files, 0)]);
  });
  afterAll(() => (site.close(), browser.close()));

  async function open(step: string, board?: MockBoard, url = site.url) {
    const page = await browser.newPage();
    const [errors, fetched] = [[], []];
    page.on("pageerror", (error) => errors.push(error)).on("request", (request) => fetched.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
      expect(fetched.filter((it) => !it.startsWith(site.url) && !/^(data|file):/.test(it))).toEqual([]);
    });
    if (board) await board.plugInto(page);
    else await page.addInitScript(() => delete Navigator.prototype.serial);
    await page.goto(`${url}#${step}`);
    await page.waitForSelector("#page-status", { state: "hidden" });

    /** Types at a control, which must be one that Tab stops at. */
    async function keys(selector: string, ...presses: string[]) {
      const control = page.locator(selector).first();
      await control.waitFor();
      const isFocused = await control.evaluate((it) => (it.focus(), it.tabIndex >= 0 && it === document.activeElement));
      expect(isFocused, `Tab can come to ${selector}`).toBe(true);
      for (const key of presses) await page.keyboard.press(key);
    }
    const outcome = (id: string) => page.textContent(`#${id}-status:is(.good, .error)`);
    const install = async () => (await page.click("#install"), outcome("install"));
    async function downloaded(action: () => Promise<unknown>) {
      const [download] = await Promise.all([page.waitForEvent("download"), action()]);
      return readFileSync(await download.path(), "utf8");
    }
    async function upload(selector: string, text: string) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), keys(selector, "Enter")]);
      await chooser.setFiles({ name: "theirs.json", mimeType: "text/plain", buffer: Buffer.from(text) });
    }
    return { page, keys, outcome, install, downloaded, upload };
  }

  function expectInstalled({ flash }: MockBoard, board: string, engine = "esp32-dac") {
    const parts = [...ENGINES.find((it) => it.name === engine).parts, ...bakePack(loadBoard(board), LOOKS)];
    for (const { name, address, bytes } of parts)
      expect(flash.subarray(address, address + bytes.length).equals(bytes), name).toBe(true);
  }

  test("by keyboard alone, a board is changed, saved, installed, put right and played", async () => {
    const board = new MockBoard();
    const arcade = runCabinetOn(board);
    const { page, keys, outcome, downloaded } = await open("choose", board);
    await keys("#cards :checked", "ArrowDown", "ArrowUp");
    await keys("text=Next: wire it", "Enter");
    await keys("text=Buttons and switches", "Enter");
    const diagram = await page.getAttribute("#diagram", "src");
    await keys("fieldset:has-text('left') input", "ControlOrMeta+a", "3", "5");
    expect(await page.textContent("fieldset:has([aria-invalid=true]) .error")).toContain("GPIO 35");
    expect(await page.getAttribute("#diagram", "src")).not.toBe(diagram);
    await keys("fieldset summary", "Enter");
    await keys("label:has-text('external pull') input", "Space");
    expect(await page.textContent("#verdict")).toBe("The checker finds no mistake.");

    await page.reload();
    const saved = folderOf({ "manifest.json": await downloaded(() => keys("#save-board", "Enter")) });
    expect(loadBoard(saved).board.switches.left).toEqual({ pin: 35, pull: "external" });

    await keys("nav [href='#install']", "Enter");
    await keys("#install", "Enter");
    expect(await outcome("install")).toMatch(/^Installed and checked/);
    expectInstalled(board, saved);
    expect(savedData(board)).toEqual(new Set([0x5a]));

    await keys("text=Next: set it up", "Enter");
    await page.waitForSelector("#switches li");
    await keys("#picture", "Enter");
    for (const answer of ["upside down", "upright", "blue", "red", "Yes"]) {
      const question = await page.textContent("#ask-picture[open] #question");
      await keys(`#answers button:has(:text-is("${answer}")), #answers button:text-is("${answer}")`, "Enter");
      if (answer !== "Yes") await expect.poll(() => page.textContent("#question")).not.toBe(question);
    }
    expect(await outcome("picture")).toContain("The picture is right");
    expect(arcade.display.panel).toMatchObject({ rotation: 180, mirror: false, invert: false, swapRedBlue: true });

    await page.keyboard.press("c");
    await expect.poll(() => arcade.status.credits).toBe(1);
    await page.keyboard.press("1");
    await expect.poll(() => arcade.cabinet.mode).not.toBe("attract");
    arcade.down("hyperspace");
    expect(await page.textContent("#switches .closed")).toBe("hyperspace");
  });

  test("every part that the form can add or swap gives the board that its file would", async () => {
    const { page, downloaded } = await open("wire");
    for (const summary of await page.locator("#form > details > summary").all()) await summary.click();
    const section = (name) => page.locator(`details[data-name=${name}]`);
    const fill = async (name, values) => {
      for (const [label, value] of Object.entries(values))
        await section(name).getByLabel(label, { exact: true }).last().fill(`${value}`);
    };
    await section("panel").getByLabel("Controller").selectOption("ST7796");
    await section("sound").getByLabel("Output").selectOption("An I2S amplifier, such as a MAX98357A");
    await fill("sound", { BCLK: 26, LRC: 25, DIN: 15 });
    await page.click("fieldset:has-text('slam') summary");
    await page.click("text=Remove slam");
    await page.getByLabel("An I2C expander").check();
    await fill("inputs", { SDA: 13, SCL: 14, Address: "0x21" });
    for (const [pin, name] of ["left", "right"].entries()) {
      await page.locator(`fieldset:has(legend:text-is("${name}")) select`).selectOption("expander");
      await page.locator(`fieldset:has(legend:text-is("${name}")) input`).first().fill(`${pin}`);
    }
    await page.click("text=Add a chord");
    await fill("switches", { "Switches, with commas": "left, Right" });
    expect(await page.textContent("#verdict")).toContain("finds no mistake");

    const made = loadBoard(folderOf({ "manifest.json": await downloaded(() => page.click("#save-board")) }));
    const [panel, i2s] = ["devkit-st7796", "esp32s3-devkit"].map(loadBoard);
    expect([made.board.panel, made.startUp]).toEqual([panel.board.panel, panel.startUp]);
    expect(made.board).toMatchObject({
      audio: { ...i2s.board.audio, bck: 26, lr: 25, dataOut: 15 },
      expander: { chip: "mcp23017", address: 33, sda: 13, scl: 14 },
      switches: { left: { expanderPin: 0 }, right: { expanderPin: 1 } },
      chords: [{ switches: ["left", "right"], control: "hyperspace" }],
    });
  });

  test("only what differs is written, and erasing asks first", async () => {
    const board = new MockBoard();
    const { page, install, outcome } = await open("install", board);
    await install();
    board.writes.length = 0;
    expect(await install()).toContain("already has");
    await page.goto(`${site.url}#choose`);
    await page.click("text=devkit-st7789");
    await page.goto(`${site.url}#install`);
    await install();
    expect(board.writes.map((it) => it.address)).toEqual([PACK_PARTITION.address]);
    expectInstalled(board, "devkit-st7789");

    await page.click("#erase");
    await page.keyboard.press("Enter");
    expect(savedData(board)).toEqual(new Set([0x5a]));
    await page.click("#erase");
    await page.click("dialog >> text=Erase and install");
    await expect.poll(() => outcome("install"), { timeout: 20_000 }).toContain("starts as new");
    expect(savedData(board)).toEqual(new Set([0xff]));
    expectInstalled(board, "devkit-st7789");
  });

  test("an S3 gets its own engine, and a write that goes wrong at speed is made again slowly", async () => {
    const board = new MockBoard({ isS3: true, fastest: 115200 });
    const { page, install } = await open("choose", board);
    await page.click("text=esp32s3-devkit");
    await page.click("text=Skip to installing");
    expect(await install()).toMatch(/^Installed/);
    expectInstalled(board, "esp32s3-devkit", "esp32s3-i2s");
    expect(board.writes.map((it) => it.baud)).toEqual([460800, 115200, 115200, 115200]);
  });

  test.each([
    [{ isS3: true }, "This is an ESP32-S3", 0],
    [{ isBusy: true }, "The port would not open", 0],
    [{ pulledAt: PACK_PARTITION.address }, "The cable came out", 2],
    [{ fastest: 0 }, "Writing failed", 2],
  ])("a board that is %j gets its cure, and trying again works", async (quirks, words, writes) => {
    const board = new MockBoard(quirks);
    const { install } = await open("install", board);
    expect(await install()).toContain(words);
    expect([board.writes.length, board.isOpen]).toEqual([writes, false]);
    Object.assign(board, { quirks: {}, isPlugged: true });
    expect(await install()).toMatch(/^Installed/);
    expectInstalled(board, "devkit-ili9341");
  });

  test("connecting restarts no running board, saves its data, puts it back, and notices a pulled cable", async () => {
    const board = new MockBoard();
    board.onStart = () => expect.unreachable("the board was restarted");
    const arcade = runCabinetOn(board, { set: { volume: 2 } });
    const { page, outcome, downloaded, upload } = await open("cabinet", board);
    await page.click("#connect");
    await page.waitForSelector("#switches li");
    const file = await downloaded(() => page.click("#backup"));
    expect(readStoreText(file)).toMatchObject({ damaged: false, latest: writeRecord(arcade.cabinet.saver.saved) });

    await upload("#restore", "{}");
    expect(await page.textContent("#backup-status.error")).toBe("This is not a file that Rubble saved.");
    const other = runCabinetOn(board);
    await upload("#restore", file);
    await page.click("text=Replace them");
    expect(await outcome("backup")).toContain("now the cabinet's");
    expect(other.stored.settings.volume).toBe(2);
    await page.click("#report");
    expect(await page.textContent("#report-text:visible")).toContain("- Release: 9.9.9\n- Board: bench\n");

    board.isPlugged = false;
    expect(await page.textContent("#link-status.error")).toContain("The cable came out");
    board.isPlugged = true;
    await page.click("#connect");
    await page.waitForSelector("#switches li");
  });

  test("a chip that the port's opening leaves in its loader is restarted, and a bad pack's complaint is shown", async () => {
    const board = new MockBoard({ opensIntoLoader: true });
    board.app = () => [...Buffer.from("Rubble: pack short: the board pack is cut short. Install Rubble again.\r\n")];
    const { page, outcome } = await open("cabinet", board);
    await page.click("#connect");
    expect(await outcome("link")).toBe("The board says: the board pack is cut short. Install Rubble again.");
  });

  test("a stranger's board file stays text, and the virtual cabinet takes its controls", async () => {
    const name = "<img src=x onerror=alert(1)>";
    const { page, upload, outcome } = await open("choose");
    await upload("#open-board", JSON.stringify(loadBoard(changed("m5stack", { name, description: name })).manifest));
    await outcome("choose");
    expect(await page.textContent(".card:has(:checked)")).toBe(`${name} (opened)${name}`);
    await page.click("text=Next: wire it");
    expect(await page.locator("img").count()).toBe(1);
    await page.click("text=Next: try it");
    await expect.poll(() => page.frameLocator("iframe").locator(".chord").count(), { timeout: 20_000 }).toBe(2);
  });

  test("a browser with no Web Serial is told which to use, and the page installs from a folder", async () => {
    expect(await (await open("install")).outcome("install")).toContain("Chrome or Edge");
    const folder = folderOf();
    for (const [name, content] of files) if (!name.includes("/")) writeFileSync(join(folder, name), content);
    const { install } = await open("install", new MockBoard(), pathToFileURL(join(folder, "index.html")).href);
    expect(await install()).toMatch(/^Installed/);
  });
});
