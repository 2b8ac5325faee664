import type { BoardSwitch } from "../../board/board";
import type { Switch, SwitchPort } from "../../ports";

/** A switch as the board's file gives it, and as the port does. */
export type Wire = BoardSwitch & Switch;

/** Hardware that some of a board's switches are read from. Its functions return the port's masks. */
export type Source = Pick<SwitchPort, "read" | "moved" | "readings">;

/** The modes of an input, which `DigitalBank` and `Monitor` number alike. */
export const NO_PULL = 0;
export const PULL_UP = 1;
export const PULL_DOWN = 2;

export function modeOf({ to, pull }: BoardSwitch): 0 | 1 | 2 {
  if (pull === "external") return NO_PULL;
  return to === "3v3" ? PULL_DOWN : PULL_UP;
}

/** A bit for each wire's pin, in its bank of GPIO or on its expander. */
export function pinBits(wires: readonly Wire[]): number {
  return wires.reduce((bits, it) => bits | (1 << (it.pin ?? it.expanderPin ?? 0)), 0);
}

/** Makes the function that turns `pinBits` into masks. It passes over pins that have no switch. */
export function masksOfPins(wires: readonly Wire[]): (bits: number) => number {
  const masks = Object.fromEntries(wires.map((it) => [pinBits([it]), it.mask]));
  return (bits) => {
    let all = 0;
    for (; bits; bits &= bits - 1) all |= masks[bits & (0 - bits)] ?? 0;
    return all;
  };
}

/** Reads the closed switches from their pins' levels. Only a pin that has moved is looked up, which saves 19,000 instructions an edge. */
export function readerOf(pins: { read(): number }, wires: readonly Wire[]): () => number {
  const masksOf = masksOfPins(wires);
  let known = pinBits(wires.filter((it) => it.to !== "3v3"));
  let closed = 0;
  // A closure, since its variables cost XS a quarter of what fields do.
  return () => {
    const levels = pins.read();
    if (levels === known) return closed;
    closed ^= masksOf(levels ^ known);
    known = levels;
    return closed;
  };
}
