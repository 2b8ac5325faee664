import DigitalBank from "embedded:io/digitalbank";
import type { Board, BoardSwitch } from "../../board";
import type { ModdableSystem } from "../moddable/system";
import type { Chord, Switch, SwitchPort } from "../../ports";
import { wiringOf } from "../../controls/wiring";
import { Expander } from "./expander";

/** Pins whose levels are read at one go, a bit each. */
interface Pins {
  read(): number;
}

/** A switch, its bit among its `Pins` and its bit in the port. */
interface Wire extends BoardSwitch {
  readonly bit: number;
  readonly mask: number;
}

/** Gives the masks of the switches that are closed. */
type Reader = () => number;

/** Reads the switches on one set of pins. Only a pin that has moved is looked up, which saves 19,000 an edge. */
function readerOf(pins: Pins, wires: readonly Wire[]): Reader {
  const masks = Object.fromEntries(wires.map(({ bit, mask }) => [bit, mask]));
  let known = bitsOf(wires.filter(closesLow));
  let closed = 0;
  // A closure, since its variables cost XS a quarter of what fields do.
  return () => {
    const levels = pins.read();
    if (levels === known) return closed;
    for (let moved = levels ^ known; moved; moved &= moved - 1) closed ^= masks[moved & (0 - moved)] ?? 0;
    known = levels;
    return closed;
  };
}

export class BoardSwitches implements SwitchPort {
  readonly read: Reader;
  readonly switches: readonly Switch[];
  readonly chords: readonly Chord[];

  constructor(board: Board, system: ModdableSystem) {
    ({ switches: this.switches, chords: this.chords } = wiringOf(board));
    const wires = this.switches.map(({ name, mask }): Wire => {
      const it = board.switches[name];
      return { ...it, mask, bit: 1 << ((it.pin ?? it.expanderPin ?? 0) & 31) };
    });

    const readers: Reader[] = [];

    // GPIO 32 and up are a second bank, and the pins of one DigitalBank share a mode.
    for (const bank of [0, 1]) {
      for (const mode of [DigitalBank.InputPullUp, DigitalBank.InputPullDown, DigitalBank.Input]) {
        const group = wires.filter((it) => it.pin !== undefined && it.pin >> 5 === bank && modeOf(it) === mode);
        if (group.length > 0) readers.push(readerOf(new DigitalBank({ bank, mode, pins: bitsOf(group) }), group));
      }
    }

    if (board.expander) {
      const group = wires.filter((it) => it.expanderPin !== undefined);
      const toGround = group.filter(closesLow);
      // Spare pins are pulled up too: one that floats can upset the chip's I2C.
      const pullUps = ~bitsOf(group.filter((it) => modeOf(it) !== DigitalBank.InputPullUp));
      readers.push(readerOf(new Expander(board.expander, pullUps, bitsOf(toGround), system), group));
    }
    this.read = readers.reduce(both);
  }
}

function both(first: Reader, second: Reader): Reader {
  return () => first() | second();
}

function closesLow({ to }: BoardSwitch): boolean {
  return to !== "3v3";
}

function modeOf({ to, pull }: BoardSwitch): typeof DigitalBank.Input {
  if (pull === "external") return DigitalBank.Input;
  return to === "3v3" ? DigitalBank.InputPullDown : DigitalBank.InputPullUp;
}

function bitsOf(wires: readonly Wire[]): number {
  return wires.reduce((bits, { bit }) => bits | bit, 0);
}
