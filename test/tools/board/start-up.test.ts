import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boardNames, loadBoard } from "../../../tools/board/load";
import { readStartUp, writeStartUp } from "../../../tools/board/start-up";
import { changed } from "../../support/boards";

const SDK_LIST = "kILI9341RegistersModdableZero_Start";
const END = "kDelayMS, 0,";

const read = (...registers: string[]) => readStartUp({ registers }, (_, line) => `line ${line + 1}`);
const handed = (board: string, lists: object) => loadBoard(changed(board, {}, { ili9341: lists })).defines.ili9341;

/** mcconfig joins the lines with nothing between them, and the compiler wants a comma after every value. */
function expectToCompile(lines: string[]) {
  expect(lines.join("")).toMatch(new RegExp(`^( *(${SDK_LIST} |(0x[\\dA-F]{2}|\\d+|kDelayMS),))+$`));
}

describe.each(boardNames())("the start-up list of %s", (name) => {
  it("compiles as plain mcconfig pastes it, and sends what rubble flash sends", () => {
    const { manifest, defines, startUp } = loadBoard(name);
    const { registers = [], registers_append } = manifest.defines.ili9341;
    expectToCompile(registers);
    expectToCompile(defines.ili9341.registers);
    expect([read(registers.join("")), registers_append]).toEqual([startUp, undefined]);
  });
});

describe("appended commands", () => {
  const gamma = ["0x26, 1, 4,", "kDelayMS, 20,"];
  const clean = ["0x26, 1, 0x04,", "kDelayMS, 20,", END];

  it.each(["cyd", "moddable-two", "m5stack"])("follow the own list of %s", (name) => {
    const own = loadBoard(name).defines.ili9341.registers.slice(0, -1);
    const { registers, registers_append } = handed(name, { registers_append: gamma });
    expect([registers, registers_append]).toEqual([[...own, ...clean], undefined]);
  });

  it("follow the driver's list on a board that has none, and may end with an end mark", () => {
    const { registers } = handed("cyd", { registers: null, registers_append: [...gamma, END] });
    expect(registers).toEqual([`${SDK_LIST} `, ...clean]);
  });
});

it("the driver's list on a line of its own does not run into the next line", () => {
  expectToCompile(handed("cyd", { registers: [SDK_LIST, "0x11, 0,", END] }).registers);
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

it("any steps are written so that they compile and read back the same", () => {
  const byte = fc.oneof(fc.constantFrom(0, 255), fc.nat(255));
  const step = fc.oneof(
    fc.constant(SDK_LIST),
    fc.record({ delayMs: fc.integer({ min: 1, max: 255 }) }),
    fc.record({ command: byte, data: fc.array(byte, { maxLength: 16, size: "max" }) }),
  );
  const property = fc.property(fc.array(step), (steps) => {
    expectToCompile(writeStartUp(steps));
    expect(read(...writeStartUp(steps))).toEqual(steps);
  });
  fc.assert(property, { seed: 11 });
});
