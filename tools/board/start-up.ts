/** The commands that start a panel, which a board file lists as the SDK's driver would have them. */
import type { StartUpStep } from "../../hal/board/pack";
import { BoardError } from "./finding";
import type { Manifest } from "./schema";

const DELAY = "kDelayMS";
/** The name of the SDK's list for the ILI9341, which a board gets if it has none of its own. */
const SDK_LIST = "kILI9341RegistersModdableZero_Start";
const ILI9341_LIST = `
  0xCB 5 0x39 0x2C 0x00 0x34 0x02   0xCF 3 0x00 0xC1 0x30   0xE8 3 0x85 0x00 0x78   0xEA 2 0x00 0x00
  0xED 4 0x64 0x03 0x12 0x81   0xF7 1 0x20   0xC0 1 0x23   0xC1 1 0x10   0xC5 2 0x3E 0x28   0xC7 1 0x86
  0x36 1 0x48   0x3A 1 0x55   0xB1 2 0x00 0x18   0xB6 3 0x08 0x82 0x27   0xF2 1 0x00   0x26 1 0x01
  0xE0 15 0x0F 0x31 0x2B 0x0C 0x0E 0x08 0x4E 0xF1 0x37 0x07 0x10 0x03 0x0E 0x09 0x00
  0xE1 15 0x00 0x0E 0x14 0x03 0x11 0x07 0x31 0xC1 0x48 0x08 0x0F 0x0C 0x31 0x36 0x0F`;
const SDK_END = "kILI9341RegistersModdableZero_Finish";
const END_MARK = `${DELAY}, 0,`;

/** The value of `DELAY`. The command of that number is written after `ESCAPE`. */
const DELAY_BYTE = 0xff;
const ESCAPE = 0x00;
/** The most bytes of one command that the SDK's form of list allows. */
const MAX_DATA = 16;

/** A step as a board file lists it, where the SDK's whole list may stand as one. */
export type ListedStep = StartUpStep | typeof SDK_LIST;

type Lists = Pick<Manifest["defines"]["ili9341"], "registers" | "registers_append">;

/** `file:line` of one line of a list. */
export type PlaceOf = (list: keyof Lists, line: number) => string;

interface Word {
  readonly text: string;
  readonly place: string;
}

/** The board's own list, or else the driver's, and then what is appended to it. */
export function readStartUp(lists: Lists, placeOf: PlaceOf): ListedStep[] {
  const read = (list: keyof Lists): ListedStep[] | undefined => {
    const lines = lists[list];
    if (!lines) return undefined;
    const words = lines.flatMap((line, at) => wordsOf(line, placeOf(list, at)));
    const { steps, isEnded } = walk(words);
    if (isEnded || list === "registers_append") return steps;
    throw new BoardError(
      `${placeOf(list, lines.length - 1)}: the start-up list never ends. End it with "${END_MARK}".`,
    );
  };
  return [...(read("registers") ?? [SDK_LIST]), ...(read("registers_append") ?? [])];
}

/** The same steps, with the SDK's list in the place of its name. */
export function spelledOut(steps: readonly ListedStep[]): StartUpStep[] {
  return steps.flatMap((step) => (step === SDK_LIST ? spelledOut(walk(wordsOf(ILI9341_LIST, SDK_LIST)).steps) : step));
}

export function hex(byte: number): string {
  return `0x${byte.toString(16).toUpperCase().padStart(2, "0")}`;
}

function wordsOf(line: string, place: string): Word[] {
  return (line.match(/[^\s,]+/g) ?? []).flatMap((typed) => {
    const text = [DELAY, SDK_LIST, SDK_END].find((name) => name.toLowerCase() === typed.toLowerCase()) ?? typed;
    return (text === SDK_END ? [DELAY, "0"] : [text]).map((it) => ({ text: it, place }));
  });
}

function walk(words: Word[]): { steps: ListedStep[]; isEnded: boolean } {
  const steps: ListedStep[] = [];
  for (let word; (word = words.shift());) {
    const last = steps.findLast((it) => typeof it === "object" && "command" in it);
    const after = last ? ` after command ${hex(last.command)}` : "";
    if (word.text === SDK_LIST) steps.push(SDK_LIST);
    else if (word.text !== DELAY && byteOf(word, `the command${after}`) !== DELAY_BYTE)
      steps.push(readCommand(word, words));
    else {
      const delayMs = byteOf(words.shift() ?? fail(word, `the delay${after} has no time.`), `the delay${after}`);
      if (delayMs) steps.push({ delayMs });
      else if (words.length)
        fail(words[0], `${words[0].text} comes after the end mark, "${END_MARK}", and is never sent.`);
      else return { steps, isEnded: true };
    }
  }
  return { steps, isEnded: false };
}

/** Takes the rest of the command that starts with `first` from `words`. */
function readCommand(first: Word, words: Word[]): ListedStep {
  let command = byteOf(first, "the command");
  if (command === ESCAPE) command = byteOf(words.shift() ?? fail(first, "0x00 escapes no command."), "the command");
  const subject = `command ${hex(command)}`;
  const cure = "Write the command, how many bytes it has, and then the bytes.";

  const counted = words.shift();
  if (!counted || counted.text === DELAY) fail(first, `${subject} has no count. ${cure}`);
  const count = byteOf(counted, `the count of ${subject}`);
  if (count > MAX_DATA)
    fail(first, `${subject} has a count of ${count}, and the driver holds ${MAX_DATA} bytes at most. ${cure}`);

  const data = words.splice(0, count);
  const found = [...data, { text: DELAY }].findIndex(({ text }) => text === DELAY || text === SDK_LIST);
  if (found < count) fail(first, `${subject} has a count of ${count}, but ${found} bytes follow. ${cure}`);
  return { command, data: data.map((word) => byteOf(word, `a byte of ${subject}`)) };
}

/** Reads a number as C does, so a leading 0 makes it octal. */
function byteOf(word: Word, subject: string): number {
  const { text } = word;
  const octal = /^0\d*$/.test(text) ? Number(`0o${text}`) : NaN;
  const value = /^(0x[\da-f]+|0b[01]+|[1-9]\d*)$/i.test(text) ? Number(text) : octal;
  return value <= 0xff ? value : fail(word, `${subject} is ${text}. Write a number from 0 to 255, such as 0x3A.`);
}

function fail({ place }: Word, message: string): never {
  throw new BoardError(`${place}: in the start-up list, ${message}`);
}
