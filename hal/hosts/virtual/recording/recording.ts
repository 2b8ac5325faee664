// What a recording holds, and the hands that play its moves on a cabinet's switches or note the moves of others.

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
interface Spin {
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

/** The panel of devkit-ili9341. */
export const STANDARD_PANEL: Size = Object.freeze({ width: 320, height: 240 });

export const LONGEST_RECORDING_HOURS = 72;
export const LONGEST_RECORDING_MS = LONGEST_RECORDING_HOURS * 3_600_000;
export const LARGEST_RECORDING_MB = 64;

/** Text that is not a recording. */
export class RecordingError extends Error {
  /** `line` counts from 1, and is absent when the fault is in the text as a whole. */
  constructor(
    cause: string,
    readonly line?: number,
  ) {
    super(cause);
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

  function work(move: Edge): void {
    const mask = masks.get(move.control) ?? 0;
    if (move.down) held.add(mask);
    else held.delete(mask);
    const was = closed;
    closed = [...held].reduce((all, mask) => all | mask, 0);
    moved |= was ^ closed;
  }

  function closedAt(ms: number): number {
    for (; !next.done && next.value.ms <= ms; next = tape.next()) {
      if ("spin" in next.value) spun = (spun + next.value.spin) | 0;
      else work(next.value);
    }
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

/** The same hands, with each change that they are seen to make added to `edges`. They have no latches. */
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
