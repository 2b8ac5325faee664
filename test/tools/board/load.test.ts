import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_BYTES, MAX_FILES } from "../../../tools/board/flatten";
import { boardNames, builtInFiles, loadBoard, loadCheckedBoard } from "../../../tools/board/load";
import { parseBoard } from "../../../tools/board/parse";
import { wiringSvg } from "../../../tools/board/wiring";
import { packagePath } from "../../../tools/paths";
import { UserError } from "../../../tools/user-error";
import { changed, folderOf } from "../../support/boards";

const textOf = (name: string) => readFileSync(packagePath("boards", name, "manifest.json"), "utf8");
const clean = textOf("m5stack");
const load = (text: string | Uint8Array) => loadBoard(folderOf({ "manifest.json": text }));
const lineOf = (words: string) => clean.slice(0, clean.indexOf(words)).split("\n").length;

describe("a board is found", () => {
  it("by its name in any case, by its folder and by its manifest", () => {
    const folder = folderOf({ "manifest.json": clean });
    for (const it of ["M5Stack", folder, join(folder, "manifest.json")])
      expect(loadBoard(it).board.name).toBe("m5stack");
  });

  it.each(boardNames())("in a copy of %s outside the checkout", (name) => {
    expect(load(textOf(name)).manifest).toEqual(loadBoard(name).manifest);
  });

  it("or else the nearest name is offered", () => {
    expect(() => loadBoard("devkit-ili9431")).toThrow('Did you mean "devkit-ili9341"?');
    expect(() => loadBoard(folderOf())).toThrow(/there is no .*manifest.json/);
  });
});

describe("a manifest as people type it gives the same board", () => {
  it.each<[string, (text: string) => string]>([
    ["a BOM", (text) => `\uFEFF${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["tabs", (text) => text.replaceAll("  ", "\t")],
    ["blank lines", (text) => `\n${text.replaceAll("\n", "\n \n")}`],
    ["comments", (text) => `/* mine */${text.replaceAll("\n", " // checked\n")}`],
    ["trailing commas", (text) => text.replace(/(\d)\n/g, "$1,\n")],
    ["keys in capitals", (text) => text.replace(/"\w+":/g, (key) => key.toUpperCase())],
    ["words in capitals", (text) => text.replace(/"(esp32|external|left|ili9342|a|panel)"/g, (it) => it.toUpperCase())],
    ["backslashes", (text) => text.replaceAll("/", "\\\\")],
  ])("with %s", (_, retype) => {
    expect(retype(clean)).not.toBe(clean);
    expect(JSON.stringify(load(retype(clean)).manifest)).toBe(JSON.stringify(loadBoard("m5stack").manifest));
  });
});

describe("a faulty manifest is refused with its line and the cause", () => {
  it.each([
    ['"cs_pin"', '"cs_pn"', 'unknown key "cs_pn". Did you mean "cs_pin"?'],
    ['"switches": {', '"swtiches": {', 'unknown key "swtiches". Did you mean "switches"?'],
    ['"defines"', '"modules"', 'unknown key "modules". Use one of: build, config, defines.'],
    ['"thrust"', '"trust"', 'config.board.chords.0.control is "trust". Did you mean "thrust"?'],
    ['"pin": 39', '"pin": "39"', 'config.board.switches.a.pin is "39". Write the number of a GPIO'],
    ['"rst_pin": 33', '"rst_pin": -1', "defines.ili9341.rst_pin is -1. Write the number of a GPIO, or leave"],
    ['"rst_pin"', '"backlight_pin"', "defines.ili9341.backlight_pin is 33. Move it to config.board.panel.backlightPin"],
    ['"rst_pin": 33', '"registers": ["0x11, 0,"]', "the start-up list never ends"],
    ['"pin": 39', '"pin": 0x27', "JSON has no hexadecimal: write 39"],
    ['"pin": 39,', '"pin": 39', "a comma is missing"],
    ['"pin": 39', "pin: 39", "this is not JSON"],
    ['"b": {', '"A": {', '"a" is already set at'],
    ["common/dac.json", "common/dca.json", "there is no "],
    ["$(RUBBLE)", "$(MODDABLE)", "a board includes only files"],
  ])("when %s becomes %s", (from, to, cause) => {
    expect(() => load(clean.replace(from, to))).toThrow(`manifest.json:${lineOf(from)}: ${cause}`);
  });

  it("when a key is missing, at the section that should hold it", () => {
    const place = `manifest.json:${lineOf('"ili9341": {')}`;
    expect(() => load(clean.replace('"dc_pin": 27,', ""))).toThrow(`${place}: defines.ili9341.dc_pin is missing`);
  });

  it("when it is empty, a list or not UTF-8", () => {
    expect(() => load("")).toThrow("manifest.json:1: a value is missing");
    expect(() => load("[]")).toThrow("manifest.json:1: a manifest starts with {");
    expect(() => load(Buffer.from(`\uFEFF${clean}`, "utf16le"))).toThrow("Save it as UTF-8");
  });

  it("past the limits on size, depth and switches", () => {
    expect(load(clean.padEnd(MAX_BYTES)).board.name).toBe("m5stack");
    expect(() => load(clean.padEnd(MAX_BYTES + 1))).toThrow("over the limit of 64 KB");
    expect(() => load("[".repeat(60_000))).toThrow("nested more than 16 deep");
    const switches = Object.fromEntries(Array.from({ length: 29 }, (_, at) => [`s${at}`, { pin: at }]));
    expect(() => loadBoard(changed("m5stack", { switches }))).toThrow("may have 31 switches");
  });
});

describe("includes", () => {
  const base = "$(RUBBLE)/boards/m5stack/manifest.json";
  const json = JSON.stringify;

  it("merge by section, with the includer last, and an error points into the file that has it", () => {
    const folder = folderOf({
      "parts/base.json": json({ include: base, defines: { spi: { sck_pin: 6 }, ili9341: { cs_pin: 4 } } }),
      "mine/manifest.json": json({ include: ["../parts/base.json", base], defines: { ili9341: { cs_pin: 5 } } }),
    });
    expect(loadBoard(join(folder, "mine")).manifest.defines).toMatchObject({
      spi: { sck_pin: 6 },
      ili9341: { cs_pin: 5 },
    });
    expect(() => loadCheckedBoard(join(folder, "mine"))).toThrow("base.json:1: error: GPIO 6");
  });

  it("may not go round in a circle", () => {
    const folder = folderOf({
      "manifest.json": json({ include: "a.json" }),
      "a.json": json({ include: "manifest.json" }),
    });
    expect(() => loadBoard(folder)).toThrow("a.json:1: the includes go round in a circle");
  });

  it("are limited in number", () => {
    const chain = Array.from({ length: MAX_FILES + 1 }, (_, at) => [`${at}.json`, json({ include: `${at + 1}.json` })]);
    expect(() => loadBoard(join(folderOf(Object.fromEntries(chain)), "0.json"))).toThrow("may use 16 files");
  });
});

it.each(["cyd", "odroid-go", "bartop-spinner"])(
  "any one slip in %s gives a drawing or a message, never a crash",
  (name) => {
    const tokens = textOf(name).match(/"[^"]*"|\d+|\s+|./g) ?? [];
    const slip = fc.oneof(fc.constantFrom(...tokens, "", "null", "[]", "{}", "[[1]]"), fc.json({ maxDepth: 2 }));
    const places = tokens.flatMap((token, at) => (token.trim() ? at : []));
    const files = builtInFiles();
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.constantFrom(...places), slip, (at, token) => {
        try {
          wiringSvg(parseBoard(tokens.with(at, token).join(""), files));
          outcomes.add("drawn");
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
          expect((error as Error).message).toMatch(/\.json(:\d+)?: /);
          outcomes.add("refused");
        }
      }),
      { seed: 5, numRuns: 400 },
    );
    expect(outcomes.size).toBe(2);
  },
);
