import type { Size } from "../../../board/board";
import { chordMask, closedAtRest, CONTROLS, tenSwitches } from "../../../input/wiring";
import type { Control, Signal, Wiring } from "../../../ports";

/** A switch going down or up, `ms` after power-on. */
export interface Edge {
  readonly ms: number;
  /** The name of a switch, or of a control for whatever works it. */
  readonly control: string;
  readonly down: boolean;
}

/** The spinner turning by so many counts, clockwise. */
export interface Spin {
  readonly ms: number;
  readonly spin: number;
}

export type Move = Edge | Spin;

/** The outputs that a cabinet has. They add a row to its service menu. */
export interface FittedOutputs {
  readonly signals: readonly Signal[];
  readonly marqueePixels?: number;
}

/** As much of a board as bears on what its cabinet does. */
export interface Hardware {
  /** Absent for a switch for each control. */
  readonly wiring?: Wiring;
  /** The picture's size on the panel as it is mounted. Absent for `STANDARD_PANEL`. */
  readonly panel?: Size;
  /** Absent for none. */
  readonly outputs?: FittedOutputs;
}

/** All that decides what a cabinet does from power-on to power-off. With an array of edges it is plain JSON. */
export interface Recording extends Hardware {
  /** 32 bits. */
  readonly seed: number;
  /** By name: the operator's settings, and `pilot`. */
  readonly settings: Readonly<Record<string, string>>;
  /** By key, in hex: what the flash holds at power-on. */
  readonly flash: Readonly<Record<string, string>>;
  /** How long an erase of the flash stalls the firmware. Absent for flash that takes no time. */
  readonly writeMs?: number;
  /** In order of time. */
  readonly edges: Iterable<Move>;
  /** When the power is cut, in ms. */
  readonly end: number;
}

/** That of devkit-ili9341. */
export const STANDARD_PANEL: Size = Object.freeze({ width: 320, height: 240 });

export const LONGEST_RECORDING_HOURS = 72;
export const LONGEST_RECORDING_MS = LONGEST_RECORDING_HOURS * 3_600_000;
export const LARGEST_RECORDING_MB = 64;

/** Text that is not a recording. */
export class RecordingError extends Error {
  /** From 1. Absent when the fault is in the text as a whole. */
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(cause);
    this.line = line;
  }

  /** The message as a compiler would give it: file, line and cause. */
  in(file: string): string {
    return `${file}${this.line ? `:${this.line}` : ""}: ${this.message}`;
  }
}

/** Throws if a file of this many bytes is too large, so that it need not be read. */
export function checkSize(bytes: number): void {
  if (bytes <= LARGEST_RECORDING_MB * 2 ** 20) return;
  throw new RecordingError(`This is larger than the limit for a recording, ${LARGEST_RECORDING_MB} MB.`);
}

/** The words that a recording's lines are made of, and the complaint when one is wrong. */

const WHOLE_NUMBER = /^[-+]?\d+$/;

/** A switch's name as one word. A board may name a switch with any ASCII, so some is escaped, as in a URL. */
export function wordOf(name: string): string {
  return name.replace(/[ #%]/g, encodeURIComponent);
}

export function nameIn(word: string): string {
  return word.toLowerCase().replace(/%2[035]/g, decodeURIComponent);
}

export function numberIn(word: string | undefined, what: string, least: number, most: number): number {
  if (word !== undefined && WHOLE_NUMBER.test(word) && +word >= least && +word <= most) return +word || 0;
  throw expected(`${what}, a whole number from ${least} to ${most}`, word);
}

export function expected(what: string, found: string | undefined): RangeError {
  return new RangeError(`Expected ${what}, but found ${found ? `"${excerpt(found)}"` : "nothing"}.`);
}

/** The user's text, short and safe to print on a terminal. */
export function excerpt(text: string): string {
  const start = text.slice(0, 40).replace(/\p{C}/gu, "?");
  return text.length > 40 ? `${start}...` : start;
}

/** What is being done to the cabinet, `ms` after power-on. Time never goes back. */
export interface Hands {
  /** The masks of the switches that are closed. */
  (ms: number): number;
  /** The switches that have moved since the last call, even if they have moved back. */
  moved?: (ms: number) => number;
  /** The spinner's counts since power-on, clockwise. */
  spun?: (ms: number) => number;
}

/** The switches that each name in a recording closes. A control stands for a switch or a chord that works it. */
export function masksByName(wiring: Wiring): ReadonlyMap<string, number> {
  const byControl = CONTROLS.map((control) => [control, maskFor(control, wiring)] as const);
  return new Map([
    ...byControl.filter(([, mask]) => mask),
    ...wiring.switches.map((it) => [it.name, it.mask] as const),
  ]);
}

/** The switch that works a control or, on a board with few buttons, the switches of its chord. */
export function maskFor(control: Control, wiring: Wiring): number {
  const own = wiring.switches.filter((it) => it.controls.includes(control));
  const chord = wiring.chords.find((it) => it.control === control);
  return (own.find((it) => it.controls.length === 1) ?? own.at(0))?.mask ?? (chord ? chordMask(chord, wiring) : 0);
}

/** Hands that do what the edges say. An edge has happened by its own millisecond. */
export function playEdges(edges: Iterable<Move>, wiring = tenSwitches()): Required<Hands> & Hands {
  const masks = masksByName(wiring);
  // A switch stays closed while either it or a chord that has it is held.
  const held = new Set(wiring.switches.filter((it) => it.normallyClosed).map((it) => it.mask));
  const tape = edges[Symbol.iterator]();
  let next = tape.next();
  let closed = closedAtRest(wiring);
  let moved = 0;
  let spun = 0;

  function make(move: Move): void {
    if ("spin" in move) return void (spun = (spun + move.spin) | 0);
    held[move.down ? "add" : "delete"](masks.get(move.control) ?? 0);
    const was = closed;
    closed = [...held].reduce((all, mask) => all | mask, 0);
    moved |= was ^ closed;
  }

  function closedAt(ms: number): number {
    for (; !next.done && next.value.ms <= ms; next = tape.next()) make(next.value);
    return closed;
  }

  return Object.assign(closedAt, {
    moved(ms: number): number {
      closedAt(ms);
      const taken = moved;
      moved = 0;
      return taken;
    },
    spun(ms: number): number {
      closedAt(ms);
      return spun;
    },
  });
}

/** The same hands, with each change that they are seen to make added to `edges`. Nothing else of them is seen. */
export function recordEdges(hands: Hands, edges: Move[], wiring = tenSwitches()): Hands {
  const closedAt = watch(hands, closedAtRest(wiring), (ms, closed, was) => {
    for (const { name, mask } of wiring.switches) {
      if ((closed ^ was) & mask) edges.push({ ms, control: name, down: (closed & mask) !== 0 });
    }
  });
  const spun = hands.spun && watch(hands.spun, 0, (ms, total, was) => edges.push({ ms, spin: (total - was) | 0 }));
  return Object.assign(closedAt, { spun });
}

function watch(
  valueAt: (ms: number) => number,
  value: number,
  onChange: (ms: number, value: number, was: number) => void,
): (ms: number) => number {
  let askedAt = -1;
  return (ms) => {
    // Two answers in one millisecond could not be played back, so the first stands.
    if (ms === askedAt) return value;
    askedAt = ms;
    const was = value;
    value = valueAt(ms) | 0;
    if (value !== was) onChange(ms, value, was);
    return value;
  };
}
