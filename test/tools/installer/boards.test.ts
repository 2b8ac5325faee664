import { expect, test } from "vitest";
import { boardNames, builtInFiles, loadBoard } from "../../../tools/board/load";
import { Boards } from "../../../tools/installer/boards";
import { wordsOf } from "../../../tools/board/finding";

const site = { boards: boardNames().map((name) => [name, loadBoard(name).manifest]), builtIn: builtInFiles() };
const LEFT = ["config", "board", "switches", "left"];

function chosen(name: string) {
  const boards = new Boards(site);
  boards.choose(name);
  return boards;
}

test.each(boardNames())("%s is the same board in the page as in the command, and in the file that is saved", (name) => {
  const boards = chosen(name);
  const { board, startUp } = loadBoard(name);
  expect(boards.safe).toMatchObject({ board, startUp });
  boards.open(Buffer.from(`\ufeff${boards.text.replaceAll("\n", "\r\n")}`), "manifest.json");
  expect([boards.chosen, boards.safe.board]).toEqual([`${name} (2)`, board]);
});

test("each board keeps its changes, sound or not, until they are undone", () => {
  const boards = chosen("devkit-ili9341");
  boards.set([[...LEFT, "pin"], "x"]);
  boards.choose("t-display");
  boards.set([[...LEFT, "pin"], 22]);

  const later = new Boards(site, JSON.parse(JSON.stringify(boards.remembered)));
  expect(later.safe.board.switches.left.pin).toBe(22);
  later.choose("devkit-ili9341");
  expect([later.safe, later.get([...LEFT, "pin"])]).toEqual([undefined, "x"]);
  later.forget();
  expect(later.safe.board.switches.left.pin).toBe(13);
});

test.each([
  ["x".repeat(70_000), "over the limit of 64 KB"],
  ['{ "include": ["/etc/hostname"] }', "there is no etc/hostname"],
  ["{ config }", "theirs.json:1"],
])("a file that is no board is refused with its cause, and the chosen board stays", (text, words) => {
  const boards = chosen("cyd");
  expect(() => boards.open(Buffer.from(text), "theirs.json")).toThrow(words);
  expect(boards.safe.board.name).toBe("cyd");
});

test.each([
  [[...LEFT, "pin"], "", "Fill this in."],
  [["defines", "spi", "sck_pin"], undefined, "Fill this in."],
  [[...LEFT, "pin"], "D4", 'This is "D4". Write the number of a GPIO.'],
  [[...LEFT, "pin"], 35, 'tick "external pull resistor" under More'],
  [[...LEFT, "pin"], 26, "choose one of them alone, under Sound"],
  [[...LEFT, "pin"], 23, "it is also the panel's MOSI. Move it"],
  [LEFT, { expanderPin: 1 }, "Tick that part in the next section."],
  [["config", "board", "module"], undefined, 'choose that module under "Name and chip"'],
  [["defines", "ili9341", "hz"], 80e6, "set the speed, under More, to"],
])("beside the form, %j of %j is spoken of in the form's words", (path, value, words) => {
  const boards = chosen("devkit-ili9341");
  boards.set([path, value]);
  expect(wordsOf(boards.findings[0], "form")).toContain(words);
});
