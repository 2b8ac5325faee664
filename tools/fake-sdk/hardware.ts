/** The board round the fake SDK: what is wired to the chip, and what outlasts its restart. */
import type { Board, BoardSwitch } from "../../hal/board/board";
import { type Chips, chipsOf } from "./i2c-chips";
import type { Mixer } from "./mixer";

/** Whoever works the switches and the spinner. */
export interface Hands {
  /** Makes the moves that are due. Hardware calls it before it answers. */
  catchUp(): void;
  /** When the next move is due, if there is one. */
  nextMoveAt(): number | undefined;
}

/** Tests listen to what the chip puts out. */
export interface Probes {
  onPin?(pin: number, level: number): void;
  onDuty?(duty: number): void;
  onMixer?(mixer: Mixer): void;
  /** Asked at each I2C transfer. A number is what every byte then reads as. */
  i2cFault?(): "nack" | "timeout" | number | undefined;
  onI2c?(nanoseconds: number): void;
}

export class Hardware {
  readonly switches: Switches;
  readonly chips: Chips;
  /** NVS, by "domain/key". */
  readonly preferences = new Map<string, string | ArrayBuffer>();
  /** The journal's partition. It is shared memory, which XS keeps outside the heap that the meter measures. */
  readonly journal = new Uint8Array(new SharedArrayBuffer(0x40000)).fill(0xff);
  /** How many erases there have been. */
  erases = 0;
  /** How long the flash takes to program a page, and to erase a sector: its data sheet's usual figures. */
  programUs = 700;
  eraseMs = 45;
  readonly broken = { expander: false, nunchuk: false, adc: false, audio: false, flash: false };
  /** What an analogue pin reads, in percent, in place of what its switches would give. */
  readonly analogLevels: Record<number, number | undefined> = {};
  readonly probes: Probes = {};

  constructor(readonly board: Board) {
    this.switches = new Switches(Object.values(board.switches));
    this.chips = chipsOf(board, this.switches);
  }
}

export class Switches {
  hands: Hands = { catchUp() {}, nextMoveAt: () => undefined };
  /** A bit for each switch, by its place in the board. */
  closed = 0;
  /** The spinner's counts, clockwise. */
  spun = 0;
  /** Each listener is told which switches have moved. */
  readonly listeners: ((moved: number) => void)[] = [];

  constructor(readonly all: readonly BoardSwitch[]) {
    this.closed = this.maskOf((it) => it.normallyClosed === true);
  }

  maskOf(holds: (it: BoardSwitch) => boolean): number {
    return this.all.reduce((mask, it, index) => (holds(it) ? mask | (1 << index) : mask), 0);
  }

  set(closed: number): void {
    const moved = closed ^ this.closed;
    this.closed = closed;
    for (let i = 0; moved && i < this.listeners.length; i++) this.listeners[i](moved);
  }

  read(): number {
    this.hands.catchUp();
    return this.closed;
  }

  /**
   * Makes the function that reads up to 32 pins, given which of them the chip pulls up and down. A closed switch wins
   * over any resistor, and a pin with neither reads as noise.
   */
  port(bitOf: (it: BoardSwitch) => number | undefined): (pullUps: number, pullDowns: number) => number {
    const bits = this.all.map(bitOf);
    const toHigh = this.maskOf((it) => it.to === "3v3");
    const external = this.maskOf((it) => it.pull === "external");
    let knownFor: number | undefined;
    let [high, low, noise] = [0, 0, 0];
    return (pullUps, pullDowns) => {
      const closed = this.read();
      if (closed !== knownFor) {
        high = low = 0;
        for (let i = 0; i < bits.length; i++) {
          const bit = bits[i];
          if (bit === undefined || !((closed | external) & (1 << i))) continue;
          if ((closed ^ toHigh) & (1 << i)) low |= 1 << bit;
          else high |= 1 << bit;
        }
      }
      knownFor = closed;
      noise = (noise + 1) & 0x7f;
      return high | (~low & (noise & 0x40 ? pullUps | ~pullDowns : pullUps));
    };
  }
}
