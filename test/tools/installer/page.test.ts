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
import { withFiveButtons } from "../../../tools/installer/buttons";
import { changed, folderOf } from "../../support/boards";
import { launchChromium, noChromium, skipPainting } from "../../support/chromium";
import { runCabinetOn } from "./live-cabinet";
import { MockBoard } from "./mock-board";

const APP = 0x10000;
/** One small look, since esptool-js is slow to read a pack back. */
const LOOKS = { identity: 7, looks: drawLooks().slice(3, 4) };
const ENGINES = ENGINE_KINDS.map((kind) => ({
  ...kind,
  ...LOOKS,
  parts: [{ name: "app", address: APP, bytes: Buffer.from(`the app of ${kind.name};`.repeat(40)) }],
}));
/** The file of a built-in board as the page offers it. */
const offered = (name: string) =>
  folderOf({ "manifest.json": JSON.stringify(withFiveButtons(loadBoard(name).manifest)) });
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

  async function open(step: string, board?: MockBoard, url = site.url, context = browser) {
    const page = await context.newPage();
    const [errors, fetched] = [[], []];
    page.on("pageerror", (error) => errors.push(error)).on("request", (request) => fetched.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
      expect(fetched.filter((it) => !it.startsWith(site.url) && !/^(data|file):/.test(it))).toEqual([]);
    });
    await page.addInitScript(skipPainting);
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
    const answer = (words: string) => page.click(`dialog[open] button:text-is("${words}")`);
    async function install(choice?: string) {
      await page.click("#install");
      if (choice) await answer(choice);
      return outcome("install");
    }
    const ofSwitch = (name: string) => page.locator(`fieldset:has(legend:text-is("${name}"))`);
    const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
    const saved = async () =>
      loadBoard(folderOf({ "manifest.json": await downloaded(() => page.click("#save-board")) }));
    async function downloaded(action: () => Promise<unknown>) {
      const [download] = await Promise.all([page.waitForEvent("download"), action()]);
      return readFileSync(await download.path(), "utf8");
    }
    async function upload(selector: string, text: string) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), keys(selector, "Enter")]);
      await chooser.setFiles({ name: "theirs.json", mimeType: "text/plain", buffer: Buffer.from(text) });
    }
    return { page, keys, outcome, answer, install, ofSwitch, focused, saved, downloaded, upload };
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
    await keys("#form fieldset input", "ControlOrMeta+a", "3", "5");
    expect(await page.textContent("fieldset:has([aria-invalid=true]) .error")).toContain("GPIO 35");
    expect(await page.getAttribute("#diagram", "src")).not.toBe(diagram);
    await keys("#form fieldset summary", "Enter");
    await keys("label:has-text('pull resistor') input", "Space");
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
    await keys("#picture", "Enter");
    for (const answer of ["upside down", "upright", "blue", "red"]) {
      const question = await page.textContent("dialog[open] #question");
      await keys(`#answers button:has(:text-is("${answer}")), #answers button:text-is("${answer}")`, "Enter");
      await expect.poll(() => page.textContent("#question")).not.toBe(question);
    }
    for (let rows = 10; rows <= 90; rows += 10) {
      await keys("text=Rows +10", "Enter");
      await expect.poll(() => arcade.cabinet.saver.saved.settings.rowOffset).toBe(Math.min(rows, 80));
    }
    await page.waitForSelector("text=It moves no further");
    await keys("#answers >> text=Yes", "Enter");
    expect(await outcome("picture")).toContain("The picture is right");
    expect(arcade.display.panel).toMatchObject({ rotation: 180, mirror: false, invert: false, swapRedBlue: true });

    await page.keyboard.press("c");
    await expect.poll(() => arcade.status.credits).toBe(1);
    await keys("#test", "Enter");
    await page.waitForSelector(".lamps");
    for (const name of ["start1", "service"]) {
      arcade.down(name);
      await page.waitForSelector(`.lamps .closed:text-is("${name.replace("1", " 1")}")`);
      arcade.up(name);
    }
    await keys("text=Done", "Enter");
    expect(await outcome("test")).toBe(
      "No press was seen of left, right, thrust, fire, hyperspace, start 2, coin, slam.",
    );
    expect(arcade.status.credits).toBe(1);
    await expect.poll(() => arcade.cabinet.mode).toBe("attract");
    await page.keyboard.press("1");
    await expect.poll(() => arcade.status.credits).toBe(0);
  });

  test("every part that the form can add or swap gives the board that its file would", async () => {
    const { page, saved, ofSwitch, focused } = await open("wire");
    for (const summary of await page.locator("#form > details > summary").all()) await summary.click();
    const section = (name) => page.locator(`details[data-name=${name}]`);
    const fill = async (name, values) => {
      for (const [label, value] of Object.entries(values))
        await section(name).getByLabel(label, { exact: true }).last().fill(`${value}`);
    };
    await section("panel").getByLabel("Controller").selectOption("ST7796");
    await section("sound").getByLabel("Output").selectOption("An I2S amplifier, such as a MAX98357A");
    await fill("sound", { BCLK: 26, LRC: 25, DIN: 15 });
    await page.click("text=Add slam");
    expect(await ofSwitch("slam").locator(":focus").count()).toBe(1);
    await ofSwitch("slam").locator("summary").click();
    await page.click("text=Remove slam");
    expect(await focused()).toBe("Add slam");
    await page.getByLabel("An I2C expander").check();
    await fill("inputs", { SDA: 13, SCL: 14 });
    expect(await page.locator("[aria-invalid=true]").count()).toBe(4);
    await page.getByLabel("Address").selectOption("0x21");
    for (const name of ["left", "right"]) await ofSwitch(name).locator("select").first().selectOption("expander");
    await page.click("text=Add a chord");
    expect(await page.textContent("#verdict")).toContain("finds no mistake");
    expect(await page.textContent("#form")).not.toMatch(/["_[{]|start\d|(analog|expander)Pin/);
    await page.setViewportSize({ width: 390, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    const made = await saved();
    const [panel, i2s] = ["devkit-st7796", "esp32s3-devkit"].map(loadBoard);
    expect([made.board.panel, made.startUp]).toEqual([panel.board.panel, panel.startUp]);
    expect(made.board).toMatchObject({
      audio: { ...i2s.board.audio, bck: 26, lr: 25, dataOut: 15 },
      expander: { chip: "mcp23017", address: 33, sda: 13, scl: 14 },
      switches: { left: { expanderPin: 0 }, right: { expanderPin: 1 } },
      chords: [{ switches: ["left", "right"], control: "hyperspace" }],
    });
  });

  test("what was typed outlasts another tab, and a choice that is changed and changed back", async () => {
    const context = await browser.newContext();
    const [{ page, ofSwitch, saved }, other] = [
      await open("choose", undefined, site.url, context),
      await open("choose", undefined, site.url, context),
    ];
    await page.click("text=LilyGO");
    await page.getByLabel("A coin switch").check();
    await page.click("text=Next: wire it");
    for (const summary of ["Panel", "Buttons and switches"]) await page.click(`summary:text-is("${summary}")`);
    expect(await ofSwitch("coin").textContent()).toContain("dry contact or an optocoupler");
    await ofSwitch("coin").locator("summary").click();
    await ofSwitch("coin").getByLabel("normally closed").check();
    const before = await saved();
    expect(before.board.switches.coin.normallyClosed).toBe(true);

    await other.page.click("text=M5Stack Basic");
    for (const source of ["Nunchuk", "expander", "the chip"])
      await ofSwitch("coin").locator("select").first().selectOption(source);
    for (const key of ["ArrowDown", "ArrowUp"]) await page.getByLabel("Controller").press(key);
    expect((await saved()).manifest).toEqual(before.manifest);
    await other.page.reload();
    expect(await other.page.textContent(".card:has(:checked)")).toMatch(/LilyGO.*7.switches.*with your changes/);
  });

  test("a fresh browser offers to keep a cabinet's own wiring, which can then be saved", async () => {
    const board = new MockBoard({ isS3: true });
    const own = changed("esp32s3-devkit", { name: "den", switches: { left: { pin: 21, normallyClosed: true } } });
    for (const { address, bytes } of bakePack(loadBoard(own), { ...LOOKS, identity: 6 }))
      board.flash.set(bytes, address);
    const { page, install, answer, outcome, saved } = await open("install", board);
    expect([await install("Stop"), board.writes]).toEqual(["You stopped. Nothing was written.", []]);
    expect(await install("Replace it")).toContain("This is an ESP32-S3");
    // The question finds the visitor on another step, whose form then follows the answer.
    await page.click("#install");
    await page.click("nav >> text=Wire");
    await answer("Keep the cabinet's wiring");
    expect(await outcome("install")).toMatch(/^Installed.*are kept/);
    expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("den");
    expectInstalled(board, own, "esp32s3-i2s");
    expect(savedData(board)).toEqual(new Set([0x5a]));
    expect((await saved()).board.switches).toEqual(loadBoard(own).board.switches);
  });

  test("only what differs is written, erasing asks first, and nothing is said that has stopped being true", async () => {
    const board = new MockBoard();
    runCabinetOn(board);
    const { page, install, answer, outcome, downloaded } = await open("install", board);
    await install();
    board.writes.length = 0;
    await page.click("nav >> text=Choose");
    await page.click("text=with an ST7789");
    await page.click("text=Skip to installing");
    expect(await page.textContent("#install-status")).toContain("Install again");
    await install("Replace it");
    expect(board.writes.map((it) => it.address)).toEqual([PACK_PARTITION.address]);
    await page.click("nav >> text=Play");
    await downloaded(() => page.click("#backup"));

    await page.click("nav >> text=Install");
    await page.click("#erase");
    await page.keyboard.press("Enter");
    await page.click("#erase");
    await page.goBack();
    await page.waitForSelector("dialog[open]", { state: "detached" });
    expect(savedData(board)).toEqual(new Set([0x5a]));

    board.quirks.pulledAt = APP;
    await page.click("nav >> text=Install");
    await page.click("#erase");
    await answer("Erase and install");
    await page.click("nav >> text=Wire");
    expect(await outcome("page")).toMatch(/^Step 4: The cable came out.*may not start/);
    Object.assign(board, { quirks: {}, isPlugged: true });
    await page.click("nav >> text=Install");
    expect(await install()).toContain("starts as new");
    expectInstalled(board, offered("devkit-st7789"));
    expect(savedData(board)).toEqual(new Set([0xff]));
    expect(await page.textContent("main")).not.toMatch(/are kept|Saved as/);
  });

  test("connecting restarts no running board, saves its data, puts it back, and notices a pulled cable", async () => {
    const board = new MockBoard();
    board.onStart = () => expect.unreachable("the board was restarted");
    const arcade = runCabinetOn(board, { set: { volume: 2 } });
    const { page, outcome, focused, downloaded, upload } = await open("cabinet", board);
    await page.click("#connect");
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

    await page.click("#picture");
    await page.waitForSelector("dialog[open]");
    board.isPlugged = false;
    expect(await page.textContent("#link-status.error")).toContain("The cable came out");
    expect([await page.locator("dialog[open]").count(), await focused()]).toEqual([0, "connect"]);
    board.isPlugged = true;
    await page.click("#connect");
    await page.waitForSelector("text=Connected to bench");
    expect(await page.locator(".status.error:visible").count()).toBe(0);
  });

  test("a bad pack's complaint is shown", async () => {
    const board = new MockBoard();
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
    expect(await page.textContent(".card:has(:checked)")).toContain(name);
    await page.click("text=Next: wire it");
    expect(await page.locator("img").count()).toBe(1);
    await page.click("text=Next: try it");
    await expect.poll(() => page.frameLocator("iframe").locator(".chord").count(), { timeout: 20_000 }).toBe(2);
  });

  test("a browser with no Web Serial is told which to use, and the page installs from a folder", async () => {
    expect(await (await open("choose")).page.textContent("#no-serial")).toMatch(/Chrome or Edge.*you can still/);
    const folder = folderOf();
    for (const [name, content] of files) if (!name.includes("/")) writeFileSync(join(folder, name), content);
    const { install } = await open("install", new MockBoard(), pathToFileURL(join(folder, "index.html")).href);
    expect(await install()).toMatch(/^Installed/);
  });
});
