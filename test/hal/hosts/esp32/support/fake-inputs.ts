import type { FakeEsp32 } from "./fake-esp32";

const ADC_PINS = {
  esp32: [36, 37, 38, 39, 32, 33, 34, 35, 4, 0, 2, 15, 13, 12, 14, 27, 25, 26],
  esp32s3: Array.from({ length: 20 }, (_, at) => at + 1),
};

/** The SDK's pin monitor, ADC and pulse counter. `levels` overrides what an analogue pin reads, by its number. */
export function fakeInputs({ board, closed, broken, timers, pins }: FakeEsp32) {
  const state = { levels: {}, turn: undefined };
  const pulledUp = new Set();

  /** Its handler runs once for all the edges since it last could, and counts by the level that it finds then. */
  class Monitor {
    #counts = [0, 0];
    #pending = false;
    #triggered = false;

    constructor({ pin, edge }) {
      if (pin === undefined || edge === undefined) throw new Error("pin or edge missing");
      Object.assign(this, { pin, edge });
      closed.listeners.set(`GPIO ${pin}`, (name) => {
        if (board.switches[name].pin !== pin) return;
        this.#pending = true;
        if (this.#triggered) return;
        this.#triggered = true;
        timers.Timer.repeat(() => {
          this.#triggered = false;
          this.onChanged();
        }, 0);
      });
    }

    get rises() {
      return this.#count(1, 1);
    }

    get falls() {
      return this.#count(2, 0);
    }

    #count(edge, level) {
      if (!(this.edge & edge)) throw new Error("not configured");
      const found = closed.level((it) => it.pin === this.pin, 1);
      if (this.#pending) this.#counts[found]++;
      this.#pending = false;
      return this.#counts[level];
    }
  }

  class Analog {
    resolution = 12;

    constructor({ pin, esp32: { calibrated = true } = {} }) {
      pins.claim(pin);
      if (!ADC_PINS[board.chip].includes(pin)) throw new RangeError("not analog pin");
      Object.assign(this, { pin, gain: calibrated ? 3300 / 2450 : 1 });
    }

    read() {
      if (broken.adc) return undefined;
      const own = Object.entries(board.switches).filter(([, it]) => it.analogPin === this.pin);
      const [, worked] = own.find(([name]) => closed.catchUp().has(name)) ?? [];
      const rest = [0, 50, 100].find((at) => own.every(([, { range }]) => at < range[0] || at > range[1]));
      const percent = state.levels[this.pin] ?? (worked ? (worked.range[0] + worked.range[1]) / 2 : rest);
      return Math.min(4095, Math.round(percent * 40.95 * this.gain));
    }
  }

  /** It holds 16 bits, starts again from 0 at either limit, and pulls neither pin up. */
  class PulseCount {
    #base = 0;
    #count = 0;

    constructor({ signal, control }) {
      [signal, control].forEach(pins.claim);
      // A leads B when the spinner turns clockwise.
      const sense = signal === board.spinner.a ? 1 : -1;
      state.turn = (counts) => {
        if (pulledUp.has(signal) && pulledUp.has(control)) this.#count = (this.#count + sense * counts) % 32767;
      };
    }

    read() {
      this.#base = (this.#base + this.#count) | 0;
      this.#count = 0;
      return this.#base;
    }
  }

  function Digital(pin, mode) {
    if (mode === Digital.InputPullUp) pulledUp.add(pin);
  }
  Digital.InputPullUp = 1;

  const modules = {
    "pins/digital": Digital,
    "pins/digital/monitor": Monitor,
    "embedded:io/analog": Analog,
    "embedded:io/pulsecount": PulseCount,
  };
  return Object.assign(state, { modules });
}
