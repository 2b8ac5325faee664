/** The commands that start a panel: read from a board's file as the SDK's driver will walk them, and written out clean. */
import { UserError } from "../user-error";

const DELAY = "kDelayMS";
/** The driver's own list for the ILI9341, which it sends if a board has none. It ends with a comma of its own. */
const SDK_LIST = "kILI9341RegistersModdableZero_Start";
const SDK_END = "kILI9341RegistersModdableZero_Finish";
const END_MARK = `${DELAY}, 0,`;

/** The value of `DELAY`. The command of that number is written after `ESCAPE`. */
const DELAY_BYTE = 0xff;
const ESCAPE = 0x00;
/** The size of the buffer that the driver copies a command's data into, unchecked. */
const MAX_DATA = 16;

export type Step = { command: number; data: number[] } | { delayMs: number } | typeof SDK_LIST;

export interface Lists {
  readonly registers?: readonly string[];
  readonly registers_append?: readonly string[];
}

/** `file:line` of one line of a list. */
export type PlaceOf = (list: keyof Lists, line: number) => string;

interface Word {
  readonly text: string;
  readonly place: string;
}

/** The board's own list, or else the driver's, and then what is appended to it. */
export function readStartUp(lists: Lists, placeOf: PlaceOf): Step[] {
  const read = (list: keyof Lists): Step[] | undefined => {
    const lines = lists[list];
    if (!lines) return undefined;
    const words = lines.flatMap((line, at) => wordsOf(line, placeOf(list, at)));
    const { steps, isEnded } = walk(words);
    if (isEnded || list === "registers_append") return steps;
    throw new UserError(`${placeOf(list, lines.length - 1)}: the start-up list never ends. End it with "${END_MARK}".`);
  };
  return [...(read("registers") ?? [SDK_LIST]), ...(read("registers_append") ?? [])];
}

/** The lines of `registers`. mcconfig joins them with nothing between, so each ends with a comma or a space. */
export function writeStartUp(steps: readonly Step[]): string[] {
  const lines = steps.map((step) => {
    if (step === SDK_LIST) return `${step} `;
    if ("delayMs" in step) return `${DELAY}, ${step.delayMs},`;
    const { command, data } = step;
    const name = command === DELAY_BYTE || command === ESCAPE ? [ESCAPE, command] : [command];
    return `${[...name.map(hex), data.length, ...data.map(hex)].join(", ")},`;
  });
  return [...lines, END_MARK];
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

function walk(words: Word[]): { steps: Step[]; isEnded: boolean } {
  const steps: Step[] = [];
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
function readCommand(first: Word, words: Word[]): Step {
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

/** Reads a number as C does. */
function byteOf(word: Word, subject: string): number {
  const { text } = word;
  const value = /^(0x[\da-f]+|0b[01]+|[1-9]\d*)$/i.test(text) ? Number(text) : Number(`0o${/^0.*/.exec(text)}`);
  return value <= 0xff ? value : fail(word, `${subject} is ${text}. Write a number from 0 to 255, such as 0x3A.`);
}

function fail({ place }: Word, message: string): never {
  throw new UserError(`${place}: in the start-up list, ${message}`);
}
