/** The lines of a recording that describe its hardware, written and read. */
import { isSwitchName, LIMITS, SIGNALS } from "../../../board/board";
import { CONTROLS, tenSwitches } from "../../../input/wiring";
import type { Chord, Control, Switch, Wiring } from "../../../ports";
import type { FittedOutputs, Hardware } from "./recording";
import { excerpt, expected, nameIn, numberIn, wordOf } from "./words";

const FLAGS = { "normally-closed": "normallyClosed", "push-button": "pushButton", unlatched: "unlatched" } as const;
const MOST_COUNTS_PER_TURN = 1_000_000;

export function hardwareLines({ panel, wiring, outputs }: Hardware): string {
  const panelLine = panel && `panel ${panel.width} ${panel.height}\n`;
  return [panelLine, wiring && wiringLines(wiring), outputs && outputLines(outputs)].join("");
}

export function wiringLines({ switches, chords, countsPerTurn }: Wiring): string {
  const flagsOf = (it: Switch): string[] => Object.entries(FLAGS).flatMap(([word, flag]) => (it[flag] ? word : []));
  return [
    ...switches.map((it) => ["switch", wordOf(it.name), ...it.controls, ...flagsOf(it)]),
    ...chords.map((it) => ["chord", it.control, it.holdMs ?? 0, ...it.switches.map(wordOf)]),
    ...(countsPerTurn ? [["spinner", countsPerTurn]] : []),
  ]
    .map((words) => `${words.join(" ")}\n`)
    .join("");
}

/** Collects a recording's lines of wiring. Each method takes the words after the first, and may throw a RangeError. */
export class WiringReader {
  private readonly switches: Switch[] = [];
  private readonly chords: Chord[] = [];
  private countsPerTurn: number | undefined;

  /** Absent until there has been a line. With no `switch` line, there is a switch for each control. */
  get wiring(): Wiring | undefined {
    const { switches, chords, countsPerTurn } = this;
    if (switches.length + chords.length === 0 && !countsPerTurn) return undefined;
    return { ...(switches.length > 0 ? { switches } : tenSwitches()), chords, ...(countsPerTurn && { countsPerTurn }) };
  }

  get namesSwitches(): boolean {
    return this.switches.length > 0;
  }

  switch([word = "", ...rest]: readonly string[]): void {
    const name = nameIn(word);
    if (!isSwitchName(name))
      throw expected(`a switch's name, of 1 to ${LIMITS.switchNameLength} ASCII characters`, word);
    if (this.switches.some((it) => it.name === name)) throw new RangeError(`There are two switches "${word}".`);
    if (this.switches.length === LIMITS.switches) throw new RangeError(`There may be ${LIMITS.switches} switches.`);
    if (this.chords.length > 0) throw new RangeError(`"switch" must come before the first "chord".`);
    const words = rest.map((it) => it.toLowerCase());
    const flags = Object.entries(FLAGS).filter(([it]) => words.includes(it));
    const controls = words.filter((it) => !Object.hasOwn(FLAGS, it)).map(controlIn);
    this.switches.push({
      name,
      mask: 1 << this.switches.length,
      controls,
      ...Object.fromEntries(flags.map(([, flag]) => [flag, true])),
    });
  }

  chord([control = "", hold, ...words]: readonly string[]): void {
    if (this.chords.length === LIMITS.chords) throw new RangeError(`There may be ${LIMITS.chords} chords.`);
    const chord = { switches: words.map(nameIn), control: controlIn(control) };
    const holdMs = numberIn(hold, "the ms for which the chord is held", 0, LIMITS.chordHoldMs);
    if (words.length < 2)
      throw new RangeError(`A chord needs two switches or more, as in "chord thrust 0 left right".`);
    const { switches } = this.wiring ?? tenSwitches();
    const unknown = chord.switches.find((name) => !switches.some((it) => it.name === name));
    if (unknown) throw new RangeError(`There is no switch "${excerpt(unknown)}" for this chord.`);
    this.chords.push(holdMs ? { ...chord, holdMs } : chord);
  }

  spinner([counts, more]: readonly string[]): void {
    this.countsPerTurn = numberIn(counts, "the spinner's counts in one turn", 1, MOST_COUNTS_PER_TURN);
    if (more) throw expected("nothing after the counts", more);
  }
}

function controlIn(word: string): Control {
  const control = CONTROLS.find((it) => it === word.toLowerCase());
  if (!control) throw expected(`a control (${CONTROLS.join(", ")})`, word);
  return control;
}

function outputLines({ signals, marqueePixels }: FittedOutputs): string {
  return [...signals, ...(marqueePixels ? [`marquee ${marqueePixels}`] : [])].map((it) => `output ${it}\n`).join("");
}

/** Adds what follows the word "output" to those that are fitted. Throws a RangeError. */
export function withOutput(
  [name = "", ...rest]: readonly string[],
  fitted: FittedOutputs = { signals: [] },
): FittedOutputs {
  const isMarquee = name.toLowerCase() === "marquee";
  const signal = SIGNALS.find((it) => it.toLowerCase() === name.toLowerCase());
  if (!signal && !isMarquee) throw expected(`an output (${SIGNALS.join(", ")}, marquee)`, name);
  const surplus = rest.at(isMarquee ? 1 : 0);
  if (surplus) throw expected("nothing more", surplus);
  if (isMarquee)
    return { ...fitted, marqueePixels: numberIn(rest.at(0), "the marquee's pixels", 1, LIMITS.marqueePixels) };
  return { ...fitted, signals: SIGNALS.filter((it) => it === signal || fitted.signals.includes(it)) };
}
