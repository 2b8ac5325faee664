/** The SDK's NeoPixel. `sent` has the bytes of each pixel, for each update. */
export function fakeStrip() {
  const sent = [];
  class NeoPixel {
    brightness = 0x40;

    constructor({ pin, length, order = "GRB" }) {
      if (!length) throw new RangeError("no pixels");
      if (!(pin >= 0)) throw new RangeError("no pin");
      if (order.length < 3 || order.length > 4) throw new Error("invalid order");
      Object.assign(this, { order, pixels: Array(length).fill(0) });
    }

    makeRGB(R, G, B) {
      return [...this.order].reduce((all, part) => (all << 8) | ({ R, G, B }[part] & 0xff), 0);
    }

    fill(colour, first, count) {
      if (first >= 0) this.pixels.fill(colour, first, first + count);
    }

    update() {
      const shifts = [24, 16, 8, 0].slice(-this.order.length);
      sent.push(this.pixels.map((it) => shifts.map((shift) => (((it >> shift) & 0xff) * this.brightness) >> 8)));
    }
  }
  return { sent, NeoPixel };
}
