import { BUTTONS, type Control, type Switch } from "../ports";

/** The longest that a switch bounces, at either edge. */
export const CHATTER_MS = 8;
/** The longest wait between two polls. Any longer, and the shortest coin could look like a glitch. */
export const POLL_MS = 4;
/** Two polls this far apart have a *gap* between them, in which a whole press can hide. */
export const GAP_MS = 10;
/** What a port reads when the poll has failed. It stays so when it is OR-ed with any switches. */
export const UNREAD = -1;

/** What is known of one switch. Times are the clock's. */
export interface Contact {
  /** The poll before the one that found it closed, or the poll that found it open. */
  movedAt: number;
  readonly controls: number;
  /** When its present closure began. */
  closedAt: number;
  /** A coin switch that only coins work. */
  readonly isAcceptor: boolean;
}

/** By mask. To visit some, take each lowest bit with `bits & (0 - bits)`: 440 instructions on XS, and no search. */
export type Contacts = Readonly<Record<number, Contact>>;

export function contactsOf(switches: readonly Switch[]): Contacts {
  return Object.fromEntries(
    switches.map(({ mask, controls, pushButton }) => [
      mask,
      { movedAt: 0, controls: bitsOf(controls), closedAt: 0, isAcceptor: controls.includes("coin") && !pushButton },
    ]),
  );
}

/** The mask of the switches that work any of these controls. */
export function switchesFor(switches: readonly Switch[], controls: number): number {
  return maskOf(switches.filter((it) => bitsOf(it.controls) & controls));
}

export function maskOf(switches: readonly { readonly mask: number }[]): number {
  return switches.reduce((all, { mask }) => all | mask, 0);
}

function bitsOf(controls: readonly Control[]): number {
  return controls.reduce((bits, control) => bits | BUTTONS[control], 0);
}
