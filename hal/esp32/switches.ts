import DigitalBank from "embedded:io/digitalbank";
import type { Board, BoardSwitch } from "../board";
import type { ModdableSystem } from "../moddable/system";
import type { Chord, Switch, SwitchPort } from "../ports";
import { wiringOf } from "../switches/wiring";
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

/** The switches on one set of pins, and through `next` on all the others. */
class Loom {
  private levels = -1;
  private closed = 0;

  constructor(
    private readonly pins: Pins,
    private readonly next: Loom | undefined,
    private readonly wires: readonly Wire[],
  ) {}

  read(): number {
    const levels = this.pins.read();
    if (levels !== this.levels) this.decode(levels);
    return this.next ? this.closed | this.next.read() : this.closed;
  }

  private decode(levels: number): void {
    this.levels = levels;
    this.closed = 0;
    for (let index = this.wires.length - 1; index >= 0; index--) {
      const { bit, mask, to } = this.wires[index];
      if (((levels & bit) !== 0) === (to === "3v3")) this.closed |= mask;
    }
  }
}

export class BoardSwitches implements SwitchPort {
  private readonly looms: Loom | undefined;
  readonly switches: readonly Switch[];
  readonly chords: readonly Chord[];
  readonly periodMs: number;

  constructor(board: Board, system: ModdableSystem) {
    ({ switches: this.switches, chords: this.chords, periodMs: this.periodMs } = wiringOf(board));
    const wires = this.switches.map(({ name, mask }): Wire => {
      const it = board.switches[name];
      return { ...it, mask, bit: 1 << ((it.pin ?? it.expanderPin ?? 0) & 31) };
    });

    // GPIO 32 and up are a second bank, and the pins of one DigitalBank share a mode.
    for (const bank of [0, 1]) {
      for (const mode of [DigitalBank.InputPullUp, DigitalBank.InputPullDown, DigitalBank.Input]) {
        const group = wires.filter((it) => it.pin !== undefined && it.pin >> 5 === bank && modeOf(it) === mode);
        if (group.length > 0)
          this.looms = new Loom(new DigitalBank({ bank, mode, pins: bitsOf(group) }), this.looms, group);
      }
    }

    if (board.expander) {
      const group = wires.filter((it) => it.expanderPin !== undefined);
      const toGround = group.filter((it) => it.to !== "3v3");
      // Spare pins are pulled up too: one that floats can upset the chip's I2C.
      const pullUps = ~bitsOf(group.filter((it) => modeOf(it) !== DigitalBank.InputPullUp));
      this.looms = new Loom(new Expander(board.expander, pullUps, bitsOf(toGround), system), this.looms, group);
    }
  }

  read(): number {
    return this.looms ? this.looms.read() : 0;
  }
}

function modeOf({ to, pull }: BoardSwitch): typeof DigitalBank.Input {
  if (pull === "external") return DigitalBank.Input;
  return to === "3v3" ? DigitalBank.InputPullDown : DigitalBank.InputPullUp;
}

function bitsOf(wires: readonly Wire[]): number {
  return wires.reduce((bits, { bit }) => bits | bit, 0);
}
