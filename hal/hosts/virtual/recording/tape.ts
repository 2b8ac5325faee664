import { chordMask, closedAtRest, CONTROLS, tenSwitches } from "../../../input/wiring";
import type { Control, Wiring } from "../../../ports";
import type { Move } from "./recording";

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
