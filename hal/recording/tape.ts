import { BUTTONS } from "../../src/cabinet/buttons";
import { CONTROLS } from "../controls/wiring";
import type { Edge } from "./recording";

/** What is being done to the cabinet, `ms` after power-on. Time never goes back. */
export interface Hands {
  /** The masks of the switches that are closed. */
  (ms: number): number;
  /** The spinner's counts since power-on, clockwise. */
  spun?: (ms: number) => number;
}

/** Hands that do what the edges say. An edge has happened by its own millisecond. */
export function playEdges(edges: Iterable<Edge>): Hands {
  const tape = edges[Symbol.iterator]();
  let next = tape.next();
  let closed = 0;
  return (ms) => {
    for (; !next.done && next.value.ms <= ms; next = tape.next()) {
      const { control, down } = next.value;
      closed = down ? closed | BUTTONS[control] : closed & ~BUTTONS[control];
    }
    return closed;
  };
}

/** The same hands, with each change that they are seen to make added to `edges`. */
export function recordEdges(hands: Hands, edges: Edge[]): Hands {
  let closed = 0;
  let askedAt = -1;
  return (ms) => {
    // Two answers in one millisecond could not be played back, so the first stands.
    if (ms === askedAt) return closed;
    askedAt = ms;
    const changed = closed ^ hands(ms);
    if (changed === 0) return closed;
    closed ^= changed;
    for (const control of CONTROLS) {
      if (changed & BUTTONS[control]) edges.push({ ms, control, down: (closed & BUTTONS[control]) !== 0 });
    }
    return closed;
  };
}
