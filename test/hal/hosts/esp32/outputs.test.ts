import { beforeEach, expect, test, vi } from "vitest";
import { openOutputs } from "../../../../hal/hosts/esp32/outputs";

/** Every level that each pin has driven, and each row of bytes that the strip was sent. */
const chip = vi.hoisted(() => ({ levels: {}, sent: [] }));

vi.mock("embedded:io/digitalbank", () => ({
  default: class {
    static Output = 8;

    constructor({ bank = 0, pins, mode, initialValue = 0 }) {
      this.bit = pins;
      this.pin = 32 * bank + 31 - Math.clz32(pins);
      if (this.pin in chip.levels) throw new Error("in use");
      if (mode !== 8) throw new RangeError("invalid mode");
      if (this.pin >= 34) throw new RangeError("input only");
      chip.levels[this.pin] = [];
      this.write(initialValue);
    }

    write(value) {
      chip.levels[this.pin].push(value & this.bit ? 1 : 0);
    }
  },
}));

vi.mock("neopixel", () => ({
  default: class {
    brightness = 0x40;

    constructor({ length, order }) {
      if (!length) throw new RangeError("no pixels");
      if (order.length < 3 || order.length > 4) throw new Error("invalid order");
      Object.assign(this, { order, pixels: Array(length).fill(0) });
    }

    makeRGB(R, G, B) {
      return [...this.order].reduce((all, part) => (all << 8) | ({ R, G, B }[part] & 0xff), 0);
    }

    fill(colour, first, count) {
      this.pixels.fill(colour, first, first + count);
    }

    update() {
      const shifts = [24, 16, 8, 0].slice(-this.order.length);
      chip.sent.push(this.pixels.map((it) => shifts.map((shift) => (((it >> shift) & 0xff) * this.brightness) >> 8)));
    }
  },
}));

vi.mock("../../../../hal/hosts/esp32/drivers/load", async () => {
  const driver = await import("../../../../hal/hosts/esp32/drivers/marquee/driver");
  return { loadDriver: () => driver };
});

beforeEach(() => Object.assign(chip, { levels: {}, sent: [] }));

test("an output is off from its first instant, whichever level that is, and is written only when it changes", () => {
  const outputs = openOutputs({ outputs: { coinCounter: { pin: 33 }, amplifier: { pin: 4, on: "low" } } });
  expect(outputs.signals).toEqual(["coinCounter", "amplifier"]);
  for (const on of [false, true, true, false])
    for (const signal of ["coinCounter", "amplifier", "start1Lamp"]) outputs.set(signal, on);
  expect(chip.levels).toEqual({ 33: [0, 1, 0], 4: [1, 0, 1] });
});

test("fixed pins take their levels, and cost a frame nothing", () => {
  const fixedPins = [
    { pin: 5, level: "high" },
    { pin: 32, level: "low" },
  ];
  expect(openOutputs({ fixedPins })).toBeUndefined();
  expect(chip.levels).toEqual({ 5: [1], 32: [0] });
});

test.each([
  [{}, [25, 50, 0]],
  [{ brightness: 100, order: "RGB" }, [254, 127, 0]],
  [{ brightness: 50, order: "GRBW" }, [63, 126, 0, 0]],
])("a marquee of %j sends orange as %j", (options, bytes) => {
  const { marquee } = openOutputs({ marquee: { pin: 16, pixels: 3, ...options } });
  marquee.fill(0xff8000, 1, 1);
  marquee.show();
  const dark = bytes.map(() => 0);
  expect(chip.sent).toEqual([[dark, bytes, dark]]);
});
