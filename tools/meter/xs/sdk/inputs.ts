/** The drivers of the chip's own pins. */
import { MODEL } from "../../model";
import { Account, makeNative } from "../native";
import { Alarm } from "./loop";
import { fromSwitches, levelsOf, nextMoveAt, spinnerCount, switchesWhere } from "./tape";

export class DigitalBank {
  static readonly Input = 0;
  static readonly InputPullUp = 1;
  static readonly InputPullDown = 2;
  static readonly Output = 8;
  private readonly pins: number;
  private readonly levels: () => number;

  constructor({ bank, pins }: { bank: number; pins: number }) {
    this.pins = pins;
    this.levels = levelsOf(switchesWhere(({ pin }) => pin !== undefined && pin >> 5 === bank));
  }

  read(): number {
    native.look();
    return this.levels() & this.pins;
  }

  write(): void {}
}

/** Counts the edges of a pin, and calls back between two turns of the loop. */
export class Monitor {
  private static readonly all: Monitor[] = [];
  private static readonly alarm = new Alarm(() => {
    for (let i = 0, it; (it = Monitor.all[i]); i++) it.tell();
    Monitor.alarm.due = nextMoveAt();
  });

  onChanged?: () => void;
  private readonly levels: () => number;
  private level: number;
  private edges = 0;
  private told = 0;

  constructor({ pin }: { pin: number }) {
    this.levels = levelsOf(switchesWhere((it) => it.pin === pin));
    this.level = this.levels();
    Monitor.all.push(this);
    Monitor.alarm.due = nextMoveAt();
  }

  /** The firmware takes only their sum. */
  get rises(): number {
    if (this.level !== (this.level = this.levels())) this.edges++;
    return this.edges;
  }

  get falls(): number {
    return 0;
  }

  private tell(): void {
    if (this.told === (this.told = this.rises) || !this.onChanged) return;
    native.spend(MODEL.edgeNs);
    native.run(Account.script, this.onChanged, this);
  }
}

export class Analog {
  readonly resolution = 12;
  private readonly percent: () => number;

  constructor({ pin }: { pin: number }) {
    const switches = switchesWhere((it) => it.analogPin === pin);
    const ranges = switches.map((it) => it.range as readonly [number, number]);
    const clearance = (percent: number): number =>
      Math.min(...ranges.map(([from, to]) => Math.max(from - percent, percent - to)));
    let atRest = 0;
    for (let percent = 1; percent <= 100; percent++) if (clearance(percent) > clearance(atRest)) atRest = percent;
    this.percent = fromSwitches((isClosed) => {
      const range = ranges[switches.findIndex(isClosed)];
      return range ? (range[0] + range[1]) >> 1 : atRest;
    });
  }

  read(): number {
    native.spend(MODEL.analogNs);
    native.look();
    return ((this.percent() * ((1 << this.resolution) - 1)) / 100) | 0;
  }
}

export class PulseCount {
  read(): number {
    return spinnerCount();
  }
}

/** It only pulls pins up. */
export function Digital(): void {}

makeNative(DigitalBank, Monitor, Analog, PulseCount);
