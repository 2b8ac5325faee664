/** The drivers of the chip's own pins. */
import { MODEL } from "../meter/model";
import type { Hardware } from "./hardware";
import { type EventLoop, makeNative } from "./loop";
import type { Modules } from "./sdk";

/** Each chip's pins, from SOC_GPIO_VALID_GPIO_MASK and the ADC's channels. Pins from `inputsFrom` on have no driver and no resistors. */
const CHIPS = {
  esp32: {
    last: 39,
    lacks: [24, 28, 29, 30, 31],
    inputsFrom: 34,
    analog: [36, 37, 38, 39, 32, 33, 34, 35, 4, 0, 2, 15, 13, 12, 14, 27, 25, 26],
  },
  esp32s3: { last: 48, lacks: [22, 23, 24, 25], inputsFrom: 49, analog: Array.from({ length: 20 }, (_, at) => at + 1) },
};

const [INPUT, PULL_UP, PULL_DOWN, OUTPUT] = [0, 1, 2, 8];
const [RISING, FALLING] = [1, 2];

export function fakePins({ board, switches, broken, analogLevels, probes }: Hardware, loop: EventLoop): Modules {
  const { core } = loop;
  const chip = CHIPS[board.chip];
  const banks = [0, 1].map((bank) =>
    switches.port(({ pin }) => (pin !== undefined && pin >> 5 === bank ? pin & 31 : undefined)),
  );
  const used = new Set<number>();
  const pulledUp = new Set<number>();

  function claim(pin: number): void {
    if (pin > chip.last || chip.lacks.includes(pin)) throw new Error("invalid pin");
    if (used.has(pin)) throw new Error("in use");
    used.add(pin);
  }

  class DigitalBank {
    static readonly Input = INPUT;
    static readonly InputPullUp = PULL_UP;
    static readonly InputPullDown = PULL_DOWN;
    static readonly Output = OUTPUT;
    private readonly bank: number;
    private readonly mask: number;
    private readonly mode: number;
    private readonly pullable: number;

    constructor({ bank = 0, pins: mask, mode, initialValue = 0 }: Record<string, number>) {
      if (bank > 1) throw new Error("invalid bank");
      if (!mask) throw new Error("invalid pin");
      if (![INPUT, PULL_UP, PULL_DOWN, OUTPUT].includes(mode)) throw new RangeError("invalid mode");
      [this.bank, this.mask, this.mode] = [bank, mask, mode];
      this.pullable = bank ? (1 << (chip.inputsFrom - 32)) - 1 : -1;
      for (let bit = 0; bit < 32; bit++) if ((mask >> bit) & 1) claim(32 * bank + bit);
      if (mode !== OUTPUT) return;
      if (mask & ~this.pullable) throw new RangeError("input only");
      this.write(initialValue);
    }

    write(levels: number): void {
      if (this.mode !== OUTPUT) throw new Error("can't write input");
      for (let bit = 0; probes.onPin && bit < 32; bit++) {
        if ((this.mask >> bit) & 1) probes.onPin(32 * this.bank + bit, (levels >> bit) & 1);
      }
    }

    read(): number {
      const { mode, pullable } = this;
      core.polled();
      return banks[this.bank](mode === PULL_UP ? pullable : 0, mode === PULL_DOWN ? pullable : 0) & this.mask;
    }
  }

  const monitors: Monitor[] = [];
  const interrupt = loop.addAlarm(() => {
    switches.read();
    for (let i = 0; i < monitors.length; i++) monitors[i].tell();
    interrupt.due = switches.hands.nextMoveAt();
  });
  switches.listeners.push((moved) => {
    for (let i = 0; i < monitors.length; i++) if (monitors[i].notice(moved)) interrupt.due ??= core.now();
  });

  /** Its handler runs once for all the edges since it last could, and counts by the level that it finds then. */
  class Monitor {
    onChanged?: () => void;
    private readonly pin: number;
    private readonly edge: number;
    private readonly mask: number;
    private isPending = false;
    private isUntold = false;
    private risen = 0;
    private fallen = 0;

    constructor({ pin, edge }: Record<string, number>) {
      if (pin === undefined || edge === undefined) throw new Error("pin or edge missing");
      [this.pin, this.edge, this.mask] = [pin, edge, switches.maskOf((it) => it.pin === pin)];
      monitors.push(this);
      interrupt.due = switches.hands.nextMoveAt();
    }

    get rises(): number {
      this.count(RISING);
      return this.risen;
    }

    get falls(): number {
      this.count(FALLING);
      return this.fallen;
    }

    notice(moved: number): boolean {
      if (!(moved & this.mask)) return false;
      this.isPending = this.isUntold = true;
      return true;
    }

    tell(): void {
      if (!this.isUntold || !this.onChanged) return;
      this.isUntold = false;
      core.spend(MODEL.edgeNs);
      core.callBack(this.onChanged, this);
    }

    private count(edge: number): void {
      if (!(this.edge & edge)) throw new Error("not configured");
      const isHigh = (banks[this.pin >> 5](-1, 0) >> this.pin) & 1;
      if (this.isPending && isHigh) this.risen++;
      else if (this.isPending) this.fallen++;
      this.isPending = false;
    }
  }

  class Analog {
    readonly resolution = 12;
    private readonly pin: number;
    private readonly fullScale: number;
    private readonly atRest: number = 0;

    constructor({ pin, esp32 }: { pin: number; esp32?: { calibrated: boolean } }) {
      claim((this.pin = pin));
      if (!chip.analog.includes(pin)) throw new RangeError("not analog pin");
      // The calibrated scale ends at 2.45 V of the 3.3.
      this.fullScale = esp32?.calibrated === false ? 4095 : 5516;
      const ranges = switches.all.flatMap((it) => (it.analogPin === pin && it.range ? [it.range] : []));
      const clearance = (at: number): number => Math.min(...ranges.map(([from, to]) => Math.max(from - at, at - to)));
      for (let percent = 1; percent <= 100; percent++)
        if (clearance(percent) > clearance(this.atRest)) this.atRest = percent;
    }

    read(): number | undefined {
      core.spend(MODEL.analogNs);
      core.polled();
      let percent = this.atRest;
      for (let i = 0, closed = switches.read(); closed; i++, closed >>>= 1) {
        const { analogPin, range } = switches.all[i];
        if (closed & 1 && analogPin === this.pin && range) percent = (range[0] + range[1]) >> 1;
      }
      const reading = (((analogLevels[this.pin] ?? percent) * this.fullScale + 50) / 100) | 0;
      return broken.adc ? undefined : Math.min(4095, reading);
    }
  }

  /** It holds 16 bits, starts again from 0 at either limit, and pulls neither pin up. */
  class PulseCount {
    /** A leads B when the spinner turns clockwise. */
    private readonly sense: number;
    private total = 0;
    private spun = switches.spun;

    constructor({ signal, control }: Record<string, number>) {
      [signal, control].forEach(claim);
      this.sense = !pulledUp.has(signal) || !pulledUp.has(control) ? 0 : signal === board.spinner?.a ? 1 : -1;
    }

    read(): number {
      switches.read();
      const counts = this.sense * (switches.spun - this.spun);
      this.spun = switches.spun;
      return (this.total = (this.total + (counts % 32767)) | 0);
    }
  }

  function Digital(pin: number, mode: number): void {
    if (mode === PULL_UP) pulledUp.add(pin);
  }

  class PWM {
    constructor({ pin }: Record<string, number>) {
      claim(pin);
    }

    write(duty: number): void {
      if (!(duty >= 0 && duty <= 1023)) throw new RangeError("bad value");
      probes.onDuty?.(duty);
    }
  }

  makeNative(core, DigitalBank, Monitor, Analog, PulseCount, PWM);
  return {
    "embedded:io/digitalbank": DigitalBank,
    "embedded:io/analog": Analog,
    "embedded:io/pulsecount": PulseCount,
    "pins/digital": Object.assign(Digital, { InputPullUp: PULL_UP }),
    "pins/digital/monitor": Monitor,
    "pins/pwm": PWM,
  };
}
