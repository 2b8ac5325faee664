import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadBoard } from "../../../tools/board/load";
import { readStartUp, spelledOut } from "../../../tools/board/start-up";
import { changed } from "../../support/boards";

const SDK_LIST = "kILI9341RegistersModdableZero_Start";
const END = "kDelayMS, 0,";

const read = (...registers: string[]) => readStartUp({ registers }, (_, line) => `line ${line + 1}`);
const stepsOf = (board: string, lists: object) => loadBoard(changed(board, {}, { ili9341: lists })).startUp;

describe("appended commands", () => {
  const gamma = ["0x26, 1, 4,", "kDelayMS, 20,"];
  const steps = [{ command: 0x26, data: [4] }, { delayMs: 20 }];

  it.each(["cyd", "moddable-two", "m5stack"])("follow the own list of %s", (name) => {
    expect(stepsOf(name, { registers_append: gamma })).toEqual([...loadBoard(name).startUp, ...steps]);
  });

  it("follow the SDK's list on a board that has none, and may end with an end mark", () => {
    expect(stepsOf("cyd", { registers: null, registers_append: [...gamma, END] })).toEqual([SDK_LIST, ...steps]);
  });
});

it("commands 0x00 and 0xFF are written after an escape", () => {
  expect(read("0x00, 0xFF, 1, 0xA5, 0x00, 0x00, 0,", END)).toEqual([
    { command: 0xff, data: [0xa5] },
    { command: 0, data: [] },
  ]);
});

it.skipIf(!process.env.MODDABLE)("the SDK's list by name is the list in the SDK's driver", () => {
  const source = readFileSync(`${process.env.MODDABLE}/modules/drivers/ili9341/modIli9341.c`, "utf8");
  const macro = source.split(`#define ${SDK_LIST}`)[1].split("#define")[0];
  // With neither flip defined, the one expression in the list is 0x48.
  const lines = macro.replace(/\(0x48 .*\)/, "0x48").split("\\");
  expect(spelledOut([SDK_LIST])).toEqual(read(...lines, END));
});

it("a list reads the same however it is typed", () => {
  const typed = ["0X3a 1 85", "", "KDELAYMS,\t010", "0b10001,0", "kILI9341RegistersModdableZero_Finish"];
  expect(read(...typed)).toEqual(read("0x3A, 1, 0x55, kDelayMS, 8, 0x11, 0,", END));
});

it.each([
  [["0x11, 0,", "0x36, 0x48,", END], "line 2: in the start-up list, command 0x36 has a count of 72"],
  [[`0xE0, 17, ${"1, ".repeat(17)}`, END], "command 0xE0 has a count of 17, and the driver holds 16"],
  [["0xB1, 3, 0x00,", END], "line 1: in the start-up list, command 0xB1 has a count of 3, but 1 bytes follow"],
  [["0x29,", END], "command 0x29 has no count"],
  [["0x3A, 1, 0x155,", END], "a byte of command 0x3A is 0x155"],
  [["0x3A, 1, RGB,", END], "a byte of command 0x3A is RGB"],
  [["0x3A, 1, 09,", END], "a byte of command 0x3A is 09"],
  [["0x11, 0, kDelayMS, 500,", END], "the delay after command 0x11 is 500"],
  [["0x11, 0, kDelayMS"], "the delay after command 0x11 has no time"],
  [["0x11, 0, kDelayMS, 0,", "0x29, 0,", END], "line 2: in the start-up list, 0x29 comes after the end mark"],
  [["0x11, 0,", "0x29, 0,"], "line 2: the start-up list never ends"],
  [[`${SDK_LIST}0x11, 0,`, END], `the command is ${SDK_LIST}0x11`],
])("%j is refused", (lines, message) => {
  expect(() => read(...lines)).toThrow(message);
});
