import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { PACK_PARTITION, packOf } from "../../../tools/bake/pack";
import { BOARD, DRIVER, sentencesOf, SPI, SWITCHES } from "../../../tools/board/finding";
import { boardNames, builtInFiles, loadBoard } from "../../../tools/board/load";
import { wiringSvg } from "../../../tools/board/wiring";
import { Boards } from "../../../tools/installer/boards";
import { addSwitches, EXTRAS, removeSwitches, withFiveButtons } from "../../../tools/installer/buttons";
import { isSameWiring, readInstalled } from "../../../tools/installer/installed";
import { changed } from "../../support/boards";

const site = {
  boards: boardNames().map((name) => [name, withFiveButtons(loadBoard(name).manifest)]),
  builtIn: builtInFiles(),
};
const pinOf = (name: string) => [...SWITCHES, name, "pin"];
const wordsIn = ({ findings }: Boards) => findings.map(sentencesOf);

/** The browser's store, where each key stands for a browser of its own. */
const stored = new Map<string, string>();
const store = { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) };
beforeEach(() => void vi.stubGlobal("localStorage", store));

function chosen(name: string, browser = `${stored.size}`) {
  const boards = new Boards(site, browser);
  boards.choose(name);
  return boards;
}

function reopened(boards: Boards) {
  const other = chosen("cyd");
  other.add(other.parse(Buffer.from(`\ufeff${boards.text.replaceAll("\n", "\r\n")}`), "manifest.json"), boards.chosen);
  return other;
}

describe("what a builder has", () => {
  const PLAIN = ["cyd", "cyd-35", "devkit-ili9341", "esp32s3-devkit", "moddable-two", "t-display"];

  test.each(PLAIN)("is five buttons at first on %s, where fire starts a free game", (name) => {
    const { switches } = chosen(name).safe.board;
    expect(Object.keys(switches).filter((it) => it !== "service")).toEqual([
      "left",
      "right",
      "thrust",
      "fire",
      "hyperspace",
    ]);
    expect([switches.fire.controls, switches.hyperspace.controls]).toEqual([
      ["fire", "start1"],
      ["hyperspace", "start2"],
    ]);
  });

  test.each(PLAIN)("is wired with no finding on %s, in whatever order it is ticked", (name) => {
    const extras = Object.values(EXTRAS);
    for (const order of [extras, extras.toReversed(), [extras[2], extras[1], extras[0]]]) {
      const boards = chosen(name);
      for (const names of order) {
        addSwitches(boards, names);
        expect(wordsIn(boards), `${names}`).toEqual([]);
        expect(Object.keys(boards.safe.board.switches)).toEqual(expect.arrayContaining([...names]));
      }
      expect(boards.safe.board.switches.fire.controls).toBeUndefined();
    }
  });

  test.each(["cyd", "devkit-ili9341"])("gives the built-in %s once all its switches are ticked", (name) => {
    const boards = chosen(name);
    addSwitches(boards, ["coin", "slam", "start1", "start2", "service"]);
    expect(isSameWiring(boards.safe, loadBoard(name))).toBe(true);
  });

  test("leaves alone what the builder has given the five to do", () => {
    const boards = chosen("devkit-ili9341");
    boards.set([[...SWITCHES, "hyperspace", "controls"], undefined]);
    addSwitches(boards, ["coin"]);
    expect(boards.safe.board.switches.hyperspace).toEqual({ pin: 16 });
  });

  test("keeps what was typed for it while it is unticked", () => {
    const boards = chosen("devkit-ili9341");
    addSwitches(boards, ["coin", "start1"]);
    boards.set([[...SWITCHES, "coin"], { pin: 15, normallyClosed: true }]);
    removeSwitches(boards, ["coin", "start1"]);
    expect(boards.safe.board).toEqual(chosen("devkit-ili9341").safe.board);
    addSwitches(boards, ["coin"]);
    expect(boards.safe.board.switches.coin).toEqual({ pin: 15, normallyClosed: true });
  });
});

describe("the visitor's boards", () => {
  test.each(boardNames())("open again from the file that is saved: %s", (name) => {
    const [boards, other] = [chosen(name), reopened(chosen(name))];
    expect([other.chosen, other.safe.manifest]).toEqual([`${name} (2)`, boards.safe.manifest]);
  });

  test("keep their changes, sound or not, through whatever another tab does, until they are undone", () => {
    const memory = "shared";
    const [first, second] = [chosen("devkit-ili9341", memory), chosen("cyd", memory)];
    first.set([pinOf("left"), "x"]);
    second.choose("t-display");
    second.set([pinOf("left"), 22]);
    first.set([pinOf("right"), 15]);

    const later = chosen("t-display", memory);
    expect(later.safe.board.switches.left.pin).toBe(22);
    later.choose("devkit-ili9341");
    expect([later.safe, later.get(pinOf("left")), later.get(pinOf("right"))]).toEqual([undefined, "x", 15]);
    later.forget();
    expect(later.safe.board.switches.left.pin).toBe(13);
  });

  test("are kept for the visit in a browser that cannot save, and are found where 3.0.0 left them", () => {
    const { manifest, readyMade } = loadBoard("cyd");
    delete manifest.config.board.readyMade;
    const left = JSON.stringify({ chosen: "mine", own: [["mine", manifest]], first: site.boards[0][0] });
    stored.set("full", left);
    const refusal = vi.spyOn(localStorage, "setItem").mockThrow(new Error("no room"));
    onTestFinished(() => refusal.mockRestore());
    const boards = new Boards(site, "full");
    expect(boards.loaded.readyMade).toEqual(readyMade);
    boards.set([[...BOARD, "name"], "den"]);
    boards.set([[...DRIVER, "hz"], 80e6]);
    expect([boards.isRemembered, boards.safe.board.name, boards.safe.board.switches]).toEqual([
      false,
      "den",
      manifest.config.board.switches,
    ]);
  });
});

describe("a field that is empty or wrong", () => {
  test.each([
    [pinOf("thrust"), "", "Fill this in."],
    [pinOf("thrust"), "D4", "Write the number of a GPIO, or leave it out if nothing is connected."],
    [[...SPI, "sck_pin"], undefined, "Fill this in."],
    [[...BOARD, "name"], undefined, "Fill this in."],
    [[...DRIVER, "hz"], undefined, "Fill this in."],
    [[...DRIVER, "height"], undefined, "Fill this in."],
    [[...DRIVER, "width"], 2, "Rubble draws on panels from 240 x 135 to 480 x 320, either way up."],
    [[...BOARD, "spinner", "pulsesPerTurn"], 1, "Write a whole number from 6 to 2500."],
  ])("at %j, as %j, hides no other mistake, is drawn, and opens again", (path, value, words) => {
    const boards = chosen("bartop-spinner");
    boards.set([pinOf("fire"), 23], [path, value]);
    expect(wordsIn(boards)).toEqual([
      words,
      expect.stringContaining("used twice: it is also the panel's MOSI. Move it"),
    ]);
    expect(boards.findings[1].others).toEqual([[...SPI, "mosi_pin"]]);
    expect(wiringSvg(boards.loaded)).toMatch(/^(?![^]*NaN)[^]*GPIO 23/);
    expect([reopened(boards).get(path), wordsIn(reopened(boards))]).toEqual([value, wordsIn(boards)]);
  });

  test.each([
    [pinOf("left"), 35, "mark its pull resistor as external"],
    [pinOf("left"), 26, "Keep the sound to the other pin"],
    [[...SWITCHES, "left"], { expanderPin: 1 }, "has no expander"],
    [[...SWITCHES, "left"], { nunchuk: "z" }, "Add one to the board"],
    [[...SWITCHES, "left"], { analogPin: 34, range: [9, 1] }, "from less to more"],
    [[...SWITCHES, "fire", "controls"], undefined, "start 1 control has no switch"],
    [[...BOARD, "module"], undefined, "name that module"],
    [[...BOARD, "chip"], "esp32s3", "has no DAC"],
    [[...DRIVER, "hz"], 20e6, "The usual speed is"],
    [[...DRIVER, "width"], 172, "a column offset of 34"],
    [[...DRIVER, "row_offset"], 9, "An offset of 9"],
  ])("at %j, as %j, is spoken of with none of the file's keys, brackets or quotes", (path, value, words) => {
    const boards = chosen("devkit-ili9341");
    boards.set([path, value]);
    expect(wordsIn(boards).join(" ")).toContain(words);
    expect(wordsIn(boards).join(" ")).not.toMatch(/["_[{]|\.json/);
  });
});

describe("the wiring on a chip", () => {
  function read(pack: Uint8Array) {
    const flash = { read: async (address, length) => pack.slice(address - PACK_PARTITION.address).slice(0, length) };
    return readInstalled(flash, chosen("cyd"));
  }
  const packed = (loaded) => packOf(loaded, 7, new Uint8Array(9));

  test.each(boardNames())("is read back whole for %s, with its connectors", async (name) => {
    const loaded = loadBoard(name);
    const installed = await read(packed(loaded));
    expect([packed(installed), installed.readyMade]).toEqual([packed(loaded), loaded.readyMade]);
  });

  test("is the same with no module named, as 3.0.0 left an M5Stack, and not with a pin moved", async () => {
    const isSame = async (board) =>
      isSameWiring(loadBoard("m5stack"), await read(packed(loadBoard(changed("m5stack", board)))));
    expect([await isSame({ module: null }), await isSame({ panel: { backlightPin: 26 } })]).toEqual([true, false]);
  });

  test("keeps a long start-up list with escaped commands", async () => {
    const registers_append = ["0x00, 0xFF, 1, 0xA5, 0x00, 0x00, 0, kDelayMS, 255,".repeat(30)];
    const loaded = loadBoard(changed("devkit-st7789", { name: "Müll" }, { ili9341: { registers_append } }));
    expect(packed(await read(packed(loaded)))).toEqual(packed(loaded));
  });

  test("is absent from an erased chip, and unreadable if it is damaged or of a later format", async () => {
    const pack = packed(loadBoard("cyd"));
    expect(await read(new Uint8Array(99).fill(0xff))).toBeUndefined();
    for (const at of [4, 15, 22, 28]) expect(await read(pack.with(at, 2))).toBe("unreadable");
  });

  test("is unreadable if one wrong bit has left it a sound board with another pin", async () => {
    const pack = packed(loadBoard("devkit-ili9341"));
    const at = Buffer.from(pack).indexOf('"left":{"pin":13}') + '"left":{"pin":1'.length;
    expect(await read(pack.with(at, "7".charCodeAt(0)))).toBe("unreadable");
  });

  test("is the chosen board's after an install of it that stopped before the masks", async () => {
    const { safe } = chosen("cyd");
    expect(isSameWiring(await read(packed(safe).fill(0xff, 0x1000)), safe)).toBe(true);
  });
});
