// A recording as text, read and written. docs/recordings.md has the format.

import { parseSetting } from "../../../../src/cabinet/settings";
import type { GameList } from "../../../../src/kit/game";
import { isPanelSize, isSwitchName, LIMITS, PANEL_SIZES, SIGNALS, type Size } from "../../../board/board";
import { CONTROLS, fifteenSwitches, tenSwitches } from "../../../input/wiring";
import { BUTTONS, type Chord, type Control, STICK2, type Switch, type Wiring } from "../../../ports";
import { CATALOGUE } from "../../games";
import { RECORD_LINE } from "../store-text";
import {
  checkSize,
  type FittedOutputs,
  type Hardware,
  LARGEST_RECORDING_MB,
  LONGEST_RECORDING_HOURS,
  LONGEST_RECORDING_MS,
  type Move,
  type Recording,
  RecordingError,
} from "./recording";

/** With no `end`, the power stays on for this long after the last line, so that what it did can be seen. */
const RUN_ON_MS = 1000;
const WHOLE_NUMBER = /^\d+$/;
/** A line is split into so many words at most, which is one more than any line may have. */
const MOST_WORDS = 16;
const FLAGS = { "normally-closed": "normallyClosed", "push-button": "pushButton", unlatched: "unlatched" } as const;
const SET_UP = /^(seed|set|flash|game|panel|switch|chord|spinner|output)$/i;
/** The lines that have a fixed count of words. */
const FORMS = ["seed N", "set NAME VALUE", "flash KEY HEX", "game NAME", "panel WIDTH HEIGHT", "spinner COUNTS"];

/** Throws a RecordingError at the first mistake. A recording with no wiring of its own may name the switches of `board`. */
export function parseRecording(text: string, board?: Wiring, { games, ownGames }: GameList = CATALOGUE): Recording {
  checkSize(text.length);
  if (text.includes("\0")) throw new RecordingError("This is not plain text. Save the recording as UTF-8.");
  const settings: Record<string, string> = {};
  const flash: Record<string, string> = {};
  const edges: Move[] = [];
  const own: OwnWiring = { switches: [], chords: [] };
  let seed = 1;
  let panel: Size | undefined;
  let outputs: FittedOutputs | undefined;
  let end: number | undefined;
  let names: Set<string> | undefined;

  function setUp(words: readonly string[], line: string): void {
    const [kind, second = "", third = ""] = words.map((it) => it.toLowerCase());
    const form = FORMS.find((it) => it.startsWith(`${kind} `));
    if (form && words.length !== form.split(" ").length) throw expected(`"${form}"`, line);
    if (kind === "seed") seed = numberIn(second, "a seed", 0, 2 ** 32 - 1);
    else if (kind === "spinner") own.countsPerTurn = numberIn(second, "the spinner's counts in one turn", 1, 1e6);
    else if (kind === "set") {
      const [[name, value]] = Object.entries(parseSetting(excerpt(words[1]), excerpt(words[2]), games));
      settings[name] = String(value);
    } else if (kind === "flash") {
      if (!RECORD_LINE.test(`${second} ${third}`)) throw expected(`"${form}"`, line);
      flash[second] = third;
    } else if (kind === "game") {
      if (ownGames.some(({ name }) => name === second)) return;
      const given = ownGames.map(({ name }) => `"${name}"`).join(" or ");
      throw new RangeError(
        `This recording needs the game "${excerpt(words[1])}"${given && `, not ${given}`}. ` +
          `Give its folder with --game. To choose one of Rubble's own, write "set game NAME".`,
      );
    } else if (kind === "panel") {
      panel = { width: +second, height: +third };
      if (!WHOLE_NUMBER.test(second + third) || !isPanelSize(panel)) throw expected(`"${form}", ${PANEL_SIZES}`, line);
    } else if (words.length === MOST_WORDS) throw new RangeError(`This line has too many words.`);
    else if (kind === "output") outputs = withOutput(words.slice(1), outputs);
    else if (kind === "switch") own.switches.push(parseSwitch(words.slice(1), own));
    else own.chords.push(parseChord(words.slice(1), own));
  }

  function take(words: readonly string[], line: string): void {
    if (end !== undefined) throw new RangeError(`Nothing can follow "${end} end", which cuts the power.`);
    const last = edges.at(-1);
    if (SET_UP.test(words[0])) {
      if (last) throw new RangeError(`"${words[0].toLowerCase()}" must come before the first line that has a time.`);
      return setUp(words, line);
    }
    const ms = timeIn(words[0], last?.ms ?? 0);
    const move = parseMove(ms, words, line);
    names ??= new Set([...((wiringWith(own) ?? board)?.switches.map((it) => it.name) ?? []), ...CONTROLS]);
    if (!move) end = ms;
    else if ("spin" in move && !(wiringWith(own) ?? board)?.countsPerTurn)
      throw new RangeError(`There is no spinner. Give its counts in one turn first, as in "spinner 2400".`);
    else if ("control" in move && !names.has(move.control))
      throw expected(`"end" or a switch (${[...names].map(wordOf).join(", ")})`, wordOf(move.control));
    else edges.push(move);
  }

  // A match runs from a line's first word to its end. To \s a byte-order mark is white space.
  for (const { 1: line, index } of text.matchAll(/#[^\r\n]*|([^\s#][^\r\n#]*)/g)) {
    try {
      if (line) take(line.trimEnd().split(/\s+/, MOST_WORDS), line.trimEnd());
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new RecordingError(error.message, text.slice(0, index).split(/\r\n?|\n/).length);
    }
  }
  if (end === undefined && edges.length === 0)
    throw new RecordingError(`Nothing happens in this recording. Add a line such as "5000 end".`);
  end ??= edges[edges.length - 1].ms + RUN_ON_MS;
  // A recording that names no switches has a second stick if it uses one.
  const usesStick2 = edges.some((it) => "control" in it && BUTTONS[it.control as Control] & STICK2);
  if (usesStick2 && own.switches.length === 0 && !board) own.switches.push(...fifteenSwitches().switches);
  return { seed, settings, flash, wiring: wiringWith(own), panel, outputs, end, edges };
}

function timeIn(word: string, before: number): number {
  if (!WHOLE_NUMBER.test(word)) throw expected(`"seed", "set" or a time in whole milliseconds`, word);
  const ms = +word;
  if (ms < before)
    throw new RangeError(`Time goes backwards, from ${before} to ${ms} ms. Put the lines in order of time.`);
  if (ms <= LONGEST_RECORDING_MS) return ms;
  throw new RangeError(
    `${excerpt(word)} ms is past the limit of ${LONGEST_RECORDING_HOURS} hours (${LONGEST_RECORDING_MS} ms).`,
  );
}

/** Returns nothing for the line that ends the recording. */
function parseMove(ms: number, words: readonly string[], text: string): Move | undefined {
  const [, name = "", action = ""] = words;
  const control = nameIn(name);
  const down = action.toLowerCase() === "down";
  // A board may call a switch "end" or "spin".
  const isEdge = down || action.toLowerCase() === "up";
  if (control === "end" && !isEdge) {
    if (words.length > 2) throw expected(`nothing after "end"`, text);
    return undefined;
  }
  if (!name) throw expected(`"end", "spin" or a switch`, name);
  if (!isEdge && control !== "spin") throw expected(`"down" or "up" after "${excerpt(name)}"`, action);
  const move = isEdge ? { ms, control, down } : { ms, spin: numberIn(action, "counts", -(2 ** 31), 2 ** 31 - 1) };
  if (words.length > 3) throw expected(`nothing after "${excerpt(action)}" but a comment that starts with #`, words[3]);
  return move;
}

/** The text that `parseRecording` reads back as the same recording. */
export function writeRecording({ seed, settings, flash, edges, end, ...hardware }: Recording): string {
  let text = `seed ${seed >>> 0}\n${hardwareLines(hardware)}`;
  for (const { name } of CATALOGUE.ownGames) text += `game ${name}\n`;
  for (const [name, value] of Object.entries(settings)) text += `set ${name} ${value}\n`;
  for (const [key, hex] of Object.entries(flash)) text += `flash ${key} ${hex}\n`;
  for (const move of edges) text += lineOf(move);
  return `${text}${end} end\n`;
}

function lineOf(move: Move): string {
  if ("spin" in move) return `${move.ms} spin ${move.spin}\n`;
  return `${move.ms} ${wordOf(move.control)} ${move.down ? "down" : "up"}\n`;
}

/** The edges' lines may take this much. The rest is room for the flash, and for the frame that passes the limit. */
const MOST_BYTES = (LARGEST_RECORDING_MB - 2) * 2 ** 20;
const FRAME_MS = 17;

/** Collects a live session's edges for as long as they make a recording that `parseRecording` accepts. */
export class Recorder {
  /** Where `recordEdges` should put them. */
  readonly edges: Move[] = [];
  /** The recording has reached a limit, and later frames are not in it. */
  full = false;
  private end = 0;
  private kept = 0;
  private bytes = 0;

  /** Called after each frame, with the time at which a cut would leave that frame the last. */
  reach(end: number): void {
    if (this.full) this.edges.length = this.kept;
    else {
      this.end = end;
      while (this.kept < this.edges.length) this.bytes += lineOf(this.edges[this.kept++]).length;
      this.full = end + FRAME_MS > LONGEST_RECORDING_MS || this.bytes >= MOST_BYTES;
    }
  }

  get tape(): Pick<Recording, "edges" | "end"> {
    return { edges: this.edges.slice(0, this.kept), end: this.end };
  }
}

export function hardwareLines({ panel, wiring, outputs }: Hardware): string {
  const lines: (string | number)[][] = [];
  if (panel) lines.push(["panel", panel.width, panel.height]);
  for (const it of wiring?.switches ?? []) {
    const flags = Object.entries(FLAGS).flatMap(([word, flag]) => (it[flag] ? word : []));
    lines.push(["switch", wordOf(it.name), ...it.controls, ...flags]);
  }
  for (const it of wiring?.chords ?? []) lines.push(["chord", it.control, it.holdMs ?? 0, ...it.switches.map(wordOf)]);
  if (wiring?.countsPerTurn) lines.push(["spinner", wiring.countsPerTurn]);
  for (const signal of outputs?.signals ?? []) lines.push(["output", signal]);
  if (outputs?.marqueePixels) lines.push(["output", "marquee", outputs.marqueePixels]);
  return lines.map((words) => `${words.join(" ")}\n`).join("");
}

/** What a recording's lines of wiring have said so far. */
type OwnWiring = { switches: Switch[]; chords: Chord[]; countsPerTurn?: number };

/** Absent until there has been such a line. With no `switch` line, there is a switch for each control. */
function wiringWith(own: OwnWiring): Wiring | undefined {
  if (own.switches.length > 0) return own;
  return own.chords.length > 0 || own.countsPerTurn ? { ...own, switches: tenSwitches().switches } : undefined;
}

function parseSwitch([word = "", ...rest]: readonly string[], { switches, chords }: Wiring): Switch {
  const name = nameIn(word);
  if (!isSwitchName(name)) throw expected(`a switch's name, of 1 to ${LIMITS.switchNameLength} ASCII characters`, word);
  if (switches.some((it) => it.name === name)) throw new RangeError(`There are two switches "${word}".`);
  if (switches.length === LIMITS.switches) throw new RangeError(`There may be ${LIMITS.switches} switches.`);
  if (chords.length > 0) throw new RangeError(`"switch" must come before the first "chord".`);
  const words = rest.map((it) => it.toLowerCase());
  const flags = Object.entries(FLAGS).flatMap(([it, flag]) => (words.includes(it) ? [[flag, true]] : []));
  const controls = words.filter((it) => !Object.hasOwn(FLAGS, it)).map(controlIn);
  return { name, mask: 1 << switches.length, controls, ...Object.fromEntries(flags) };
}

function parseChord([control = "", hold, ...words]: readonly string[], own: OwnWiring): Chord {
  if (own.chords.length === LIMITS.chords) throw new RangeError(`There may be ${LIMITS.chords} chords.`);
  const chord = { switches: words.map(nameIn), control: controlIn(control) };
  const holdMs = numberIn(hold, "the ms for which the chord is held", 0, LIMITS.chordHoldMs);
  if (words.length < 2) throw new RangeError(`A chord needs two switches or more, as in "chord thrust 0 left right".`);
  const { switches } = wiringWith(own) ?? tenSwitches();
  const unknown = chord.switches.find((name) => !switches.some((it) => it.name === name));
  if (unknown) throw new RangeError(`There is no switch "${excerpt(unknown)}" for this chord.`);
  return holdMs ? { ...chord, holdMs } : chord;
}

function controlIn(word: string): Control {
  const control = CONTROLS.find((it) => it === word.toLowerCase());
  if (!control) throw expected(`a control (${CONTROLS.join(", ")})`, word);
  return control;
}

/** Adds what follows the word "output" to those that are fitted. Throws a RangeError. */
function withOutput([name = "", ...rest]: readonly string[], fitted: FittedOutputs = { signals: [] }): FittedOutputs {
  const isMarquee = name.toLowerCase() === "marquee";
  const signal = SIGNALS.find((it) => it.toLowerCase() === name.toLowerCase());
  if (!signal && !isMarquee) throw expected(`an output (${SIGNALS.join(", ")}, marquee)`, name);
  const surplus = rest.at(isMarquee ? 1 : 0);
  if (surplus) throw expected("nothing more", surplus);
  if (isMarquee)
    return { ...fitted, marqueePixels: numberIn(rest.at(0), "the marquee's pixels", 1, LIMITS.marqueePixels) };
  return { ...fitted, signals: SIGNALS.filter((it) => it === signal || fitted.signals.includes(it)) };
}

/** A switch's name as one word. A board may name a switch with any ASCII, so some is escaped, as in a URL. */
function wordOf(name: string): string {
  return name.replace(/[ #%]/g, encodeURIComponent);
}

function nameIn(word: string): string {
  return word.toLowerCase().replace(/%2[035]/g, decodeURIComponent);
}

function numberIn(word: string | undefined, what: string, least: number, most: number): number {
  if (word !== undefined && /^[-+]?\d+$/.test(word) && +word >= least && +word <= most) return +word || 0;
  throw expected(`${what}, a whole number from ${least} to ${most}`, word);
}

function expected(what: string, found: string | undefined): RangeError {
  return new RangeError(`Expected ${what}, but found ${found ? `"${excerpt(found)}"` : "nothing"}.`);
}

/** The user's text, short and safe to print on a terminal. */
function excerpt(text: string): string {
  const start = text.slice(0, 40).replace(/\p{C}/gu, "?");
  return text.length > 40 ? `${start}...` : start;
}
