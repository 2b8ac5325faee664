import { BUTTONS } from "../../src/cabinet/buttons";
import type { Control, Switch } from "../ports";

/** The longest that a switch bounces, at either edge. */
export const CHATTER_MS = 8;
/** The longest wait between two samples. Any longer, and the shortest coin could look like a glitch. */
export const SAMPLE_MS = 4;

/** What is known of one switch. Times are the clock's. */
export interface Contact {
  /** The sample before the one that found it closed, or the sample that found it open. */
  movedAt: number;
  readonly controls: number;
  /** When its present closure began. */
  closedAt: number;
}

/** By mask. To visit some, take each lowest bit with `bits & (0 - bits)`: 440 instructions on XS, and no search. */
export type Contacts = Readonly<Record<number, Contact>>;

export function contactsOf(switches: readonly Switch[]): Contacts {
  return Object.fromEntries(
    switches.map((it) => [it.mask, { movedAt: 0, controls: bitsOf(it.controls), closedAt: 0 }]),
  );
}

/** The mask of the switches that work any of these controls. */
export function switchesFor(switches: readonly Switch[], controls: number): number {
  return switches.reduce((mask, it) => (bitsOf(it.controls) & controls ? mask | it.mask : mask), 0);
}

function bitsOf(controls: readonly Control[]): number {
  return controls.reduce((bits, control) => bits | BUTTONS[control], 0);
}
