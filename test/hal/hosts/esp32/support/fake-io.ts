import { PRELUDE_LENGTH } from "../../../../../src/sound/prelude";
import { FakeMixer } from "../../moddable/fake-mixer";
import type { FakeEsp32 } from "./fake-esp32";

/** Whole milliseconds in an int32. A repeating timer does not drift, and one with no repeat is freed when it returns. */
export class FakeTimers {
  private timers = new Set();

  constructor(public ms: number) {
    const now = () => Math.floor(this.ms);
    const schedule = (timer, first, repeat = 0) => {
      if (!this.timers.has(timer)) throw new SyntaxError("invalid timer");
      if (!Number.isInteger(first) || !Number.isInteger(repeat)) throw new Error("the SDK would truncate this");
      return Object.assign(timer, { at: now() + first, repeat });
    };
    const repeat = (callback, interval) => {
      const timer = { callback };
      this.timers.add(timer);
      return schedule(timer, interval, interval);
    };
    this.Timer = { schedule, repeat, delay: (ms) => void (this.ms += ms) };
    this.Time = Object.defineProperty({}, "ticks", { get: () => now() | 0 });
  }

  clear() {
    this.timers.clear();
  }

  run(ms: number) {
    const end = this.ms + ms;
    for (;;) {
      const [timer] = [...this.timers].sort((a, b) => a.at - b.at);
      if (!timer) throw new Error("no timer is left, so nothing will ever run again");
      if (timer.at > end) break;
      this.ms = Math.max(this.ms, timer.at);
      timer.at += timer.repeat;
      timer.callback(timer);
      if (!timer.repeat) this.timers.delete(timer);
    }
    this.ms = Math.max(this.ms, end);
  }
}

/** SOC_GPIO_VALID_GPIO_MASK, as the pins that each chip lacks below its last. */
const CHIPS = { esp32: { last: 39, lacks: [24, 28, 29, 30, 31] }, esp32s3: { last: 48, lacks: [22, 23, 24, 25] } };

export function fakePins({ board, closed, timers }: FakeEsp32) {
  const state = { readAt: [], duty: undefined, driven: {} };
  const used = new Set();
  const claim = (pin) => {
    if (pin > CHIPS[board.chip].last || CHIPS[board.chip].lacks.includes(pin)) throw new Error("invalid pin");
    if (used.has(pin)) throw new Error("in use");
    used.add(pin);
  };

  const bits = (mask) => [...Array(32).keys()].filter((bit) => (mask >> bit) & 1);

  class DigitalBank {
    static Input = 0;
    static InputPullUp = 1;
    static InputPullDown = 2;
    static Output = 8;

    constructor({ bank = 0, pins, mode, initialValue = 0 }) {
      if (bank > 1) throw new Error("invalid bank");
      if (!pins) throw new Error("invalid pin");
      if (![0, 1, 2, 8].includes(mode)) throw new RangeError("invalid mode");
      this.pins = bits(pins).map((bit) => 32 * bank + bit);
      this.pins.forEach(claim);
      this.pull = [undefined, 1, 0][mode];
      if (mode !== DigitalBank.Output) return;
      if (board.chip === "esp32" && this.pins.some((pin) => pin >= 34)) throw new RangeError("input only");
      for (const pin of this.pins) state.driven[pin] = [];
      this.write(initialValue);
    }

    /** `driven` has every level that each pin has had. */
    write(levels) {
      if (!(this.pins[0] in state.driven)) throw new Error("can't write input");
      for (const pin of this.pins) state.driven[pin].push((levels >> (pin & 31)) & 1);
    }

    read() {
      state.readAt.push(timers.ms);
      const pull = (pin) => (board.chip === "esp32" && pin >= 34 ? undefined : this.pull);
      return this.pins.reduce((all, pin) => all | (closed.level((it) => it.pin === pin, pull(pin)) << (pin & 31)), 0);
    }
  }

  class PWM {
    constructor({ pin }) {
      claim(pin);
    }

    write(value) {
      if (!(value >= 0 && value <= 1023)) throw new RangeError("bad value");
      state.duty = value;
    }
  }

  return Object.assign(state, { DigitalBank, PWM, claim });
}

/** The mixer ends its ramps in time, but plays no further than that, which is the worst case for its queues. */
export function fakeAudio({ broken, timers }: FakeEsp32) {
  const state = { mixer: undefined, played: 0 };
  class AudioOut extends FakeMixer {
    constructor(options) {
      if (broken.audio) throw new Error("no memory");
      super(options);
      state.mixer = this;
    }

    enqueue(stream, kind, value, repeat, offset, count) {
      super.enqueue(stream, kind, value, repeat, offset, count);
      if (offset >= PRELUDE_LENGTH) state.played++;
      if (kind !== AudioOut.Callback) return;
      timers.Timer.repeat((timer) => {
        timer.repeat = 0;
        this.mix(2 * PRELUDE_LENGTH);
        this.deliverCallbacks();
      }, 64);
    }
  }
  return Object.assign(state, { AudioOut });
}

export function fakePreference({ flash, broken, timers }: FakeEsp32) {
  const place = (domain, key) => {
    if (domain.length > 15 || key.length > 15) throw new Error("nvs set fail");
    return `${domain}/${key}`;
  };
  return {
    get: (domain, key) => flash.get(place(domain, key))?.slice(0),
    delete: (domain, key) => flash.delete(place(domain, key)),
    set(domain, key, value) {
      if (typeof value !== "string" && String(value) !== "[object ArrayBuffer]") throw new Error("unsupported type");
      if (broken.flash) throw new Error("nvs set fail");
      timers.ms += 200;
      flash.set(place(domain, key), value.slice(0));
    },
  };
}
