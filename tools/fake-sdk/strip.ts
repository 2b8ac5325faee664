import { MODEL } from "../meter/model";
import type { Hardware } from "./hardware";
import { type Core, makeNative } from "./loop";

/** The SDK's NeoPixel. */
export function fakeStrip({ probes }: Hardware, core: Core): unknown {
  class NeoPixel {
    brightness = 0x40;
    private readonly order: string;
    /** Only a test looks at them. */
    private readonly pixels: number[] | undefined;

    constructor({ pin, length, order = "GRB" }: { pin: number; length: number; order?: string }) {
      if (!length) throw new RangeError("no pixels");
      if (!(pin >= 0)) throw new RangeError("no pin");
      if (order.length < 3 || order.length > 4) throw new Error("invalid order");
      this.order = order;
      this.pixels = probes.onStrip && Array(length).fill(0);
    }

    makeRGB(R: number, G: number, B: number): number {
      return this.pixels ? pack(this.order, { R, G, B }) : 0;
    }

    fill(colour: number, first: number, count: number): void {
      if (first >= 0) this.pixels?.fill(colour, first, first + count);
    }

    update(): void {
      core.spend(MODEL.stripNs);
      if (this.pixels) probes.onStrip?.(onTheWire(this.pixels, this.order.length, this.brightness));
    }
  }

  makeNative(core, NeoPixel);
  return NeoPixel;
}

function pack(order: string, parts: Record<string, number>): number {
  return [...order].reduce((all, part) => (all << 8) | (parts[part] & 0xff), 0);
}

/** The SDK stores three bytes highest first, but four as a word, which is little-endian. */
function onTheWire(pixels: readonly number[], bytes: number, brightness: number): number[][] {
  const shifts = bytes === 3 ? [16, 8, 0] : [0, 8, 16, 24];
  return pixels.map((it) => shifts.map((shift) => (((it >> shift) & 0xff) * brightness) >> 8));
}
