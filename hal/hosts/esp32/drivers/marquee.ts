import NeoPixel from "neopixel";
import { type BoardMarquee, DEFAULT_BRIGHTNESS } from "../../../board/board";
import type { Marquee } from "../../../ports";

/**
 * WS2812 lights on the RMT. `update` waits for the SDK's task, whose priority is low. The manifest therefore puts that
 * on core 0, which the caller has just left free: on core 1 it would wait for a whole picture.
 */
export class Strip implements Marquee {
  readonly pixels: number;
  private readonly strip: NeoPixel;

  constructor({ pin, pixels, order = "GRB", brightness = DEFAULT_BRIGHTNESS }: BoardMarquee) {
    this.pixels = pixels;
    // The SDK keeps a pixel of four colours as a little-endian word, and so sends them last first.
    const asked = order.length === 4 ? [...order].reverse().join("") : order;
    this.strip = new NeoPixel({ pin, length: pixels, order: asked });
    // In 256ths.
    this.strip.brightness = (brightness * 654) >> 8;
  }

  fill(colour: number, first: number, count: number): void {
    const { strip } = this;
    strip.fill(strip.makeRGB(colour >> 16, colour >> 8, colour), first, count);
  }

  show(): void {
    this.strip.update();
  }
}
