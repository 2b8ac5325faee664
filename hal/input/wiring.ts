// What a cabinet's switches are: their masks, the controls that they work, and the timing that a poll can rely on.

import type { Board, BoardSwitch } from "../board/board";
import { BUTTONS, type Chord, type Control, STICK2, type Switch, type Wiring } from "../ports";

/** The longest that a switch bounces, at either edge. */
export const CHATTER_MS = 8;
/** The longest wait between two polls. Any longer, and the shortest coin could look like a glitch. */
export const POLL_MS = 4;
/** Two polls this far apart have a *gap* between them, in which a whole press can hide. */
export const GAP_MS = 10;
/** What a port reads when the poll has failed. It stays so when it is OR-ed with any switches. */
export const UNREAD = -1;

export type { Wiring };

type Inputs = Pick<Board, "switches"> & Partial<Board>;

export const CONTROLS: readonly Control[] = Object.freeze(Object.keys(BUTTONS) as Control[]);

/** Both edges of both of a spinner's outputs are counted. */
const COUNTS_PER_PULSE = 4;
/** On the ESP32, each reading of the ADC puts a spike on these, which a latch would take for a move. */
const ADC_SPIKED_PINS: readonly number[] = Object.freeze([36, 39]);

/** A board's switches take the bits from 0 up, in the order that its manifest lists them. */
export function wiringOf(board: Inputs): Wiring {
  const { switches, chords = [], spinner } = board;
  return {
    switches: Object.entries(switches).map(([name, it], bit): Switch => ({
      name,
      mask: 1 << bit,
      controls: controlsOf(name, it),
      ...(it.normallyClosed && { normallyClosed: true }),
      ...(it.pushButton && { pushButton: true }),
      ...(!isLatched(name, board) && { unlatched: true }),
    })),
    chords,
    ...(spinner && { countsPerTurn: spinner.pulsesPerTurn * COUNTS_PER_PULSE }),
  };
}

/** A switch for each control but the second stick's, as on devkit-ili9341. Its mask is the control's bit. */
export function tenSwitches(): Wiring {
  return switchForEach(CONTROLS.filter((control) => !(BUTTONS[control] & STICK2)));
}

/** A switch for each control, the second stick's too. */
export function fifteenSwitches(): Wiring {
  return switchForEach(CONTROLS);
}

function switchForEach(controls: readonly Control[]): Wiring {
  return wiringOf({ switches: Object.fromEntries(controls.map((control) => [control, {}])) });
}

/** The switches that are closed while nobody touches the cabinet. */
export function closedAtRest({ switches }: Pick<Wiring, "switches">): number {
  return maskOf(switches.filter((it) => it.normallyClosed));
}

/** The mask of the switches that work any of these controls. */
export function switchesFor(switches: readonly Switch[], controls: number): number {
  return maskOf(switches.filter((it) => bitsOf(it.controls) & controls));
}

export function maskOf(switches: readonly { readonly mask: number }[]): number {
  return switches.reduce((all, { mask }) => all | mask, 0);
}

export function bitsOf(controls: readonly Control[]): number {
  return controls.reduce((bits, control) => bits | BUTTONS[control], 0);
}

export function chordMask(chord: Chord, { switches }: Pick<Wiring, "switches">): number {
  return maskOf(switches.filter((it) => chord.switches.includes(it.name)));
}

function controlsOf(name: string, { controls }: BoardSwitch): readonly Control[] {
  return controls ?? CONTROLS.filter((control) => control === name);
}

function isLatched(name: string, { switches, expander, chip }: Inputs): boolean {
  const { pin, expanderPin, analogPin, nunchuk } = switches[name];
  if (analogPin !== undefined || nunchuk) return false;
  if (expanderPin === undefined) {
    const usesAdc = Object.values(switches).some((it) => it.analogPin !== undefined);
    return !(chip === "esp32" && usesAdc && ADC_SPIKED_PINS.includes(pin ?? 0));
  }
  if (!expander?.chip.startsWith("mcp")) return false;
  // An MCP remembers only the first pin to move in each port of eight, so a coin has its port's latch to itself.
  const coins = Object.keys(switches).filter((it) => controlsOf(it, switches[it]).includes("coin"));
  return coins.includes(name) || coins.every((it) => (switches[it].expanderPin ?? -1) >> 3 !== expanderPin >> 3);
}
