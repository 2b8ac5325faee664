/** What a board drives: lamps and the like on GPIO, fixed pins, and the marquee. */
import DigitalBank from "embedded:io/digitalbank";
import NeoPixel from "neopixel";
import { type Board, type BoardMarquee, type BoardOutput, DEFAULT_BRIGHTNESS, signalsOf } from "../../board/board";
import type { Marquee, Outputs } from "../../ports";

/** Holds the board's fixed pins, and returns the outputs that change, if it has any. */
export function openOutputs(board: Board): Outputs | undefined {
  // The SDK keeps a DigitalBank from the garbage collector until it is closed.
  for (const { pin, level } of board.fixedPins ?? []) new Line({ pin, on: level }, true);
  if (!board.outputs && !board.marquee) return undefined;
  const lines: Partial<Record<string, Line>> = {};
  for (const [signal, wiring] of Object.entries(board.outputs ?? {})) lines[signal] = new Line(wiring, false);
  const marquee = board.marquee && new Strip(board.marquee);
  return { signals: signalsOf(board), marquee, set: (signal, on) => lines[signal]?.set(on) };
}

/** One GPIO, which has its first level before it becomes an output. */
class Line {
  private readonly bank: DigitalBank;
  private readonly bit: number;

  constructor(
    private readonly wiring: BoardOutput,
    private isOn: boolean,
  ) {
    this.bit = 1 << (wiring.pin & 31);
    const options = { bank: wiring.pin >> 5, pins: this.bit, mode: DigitalBank.Output, initialValue: this.level };
    this.bank = new DigitalBank(options);
  }

  set(on: boolean): void {
    if (on === this.isOn) return;
    this.isOn = on;
    this.bank.write(this.level);
  }

  private get level(): number {
    return this.isOn === (this.wiring.on === "low") ? 0 : this.bit;
  }
}

/**
 * WS2812 lights on the RMT. `update` waits for the SDK's task, whose priority is low. The manifest therefore puts that
 * on core 0, which the caller has just left free: on core 1 it would wait for a whole picture.
 */
class Strip implements Marquee {
  readonly pixels: number;
  private readonly strip: NeoPixel;

  constructor({ pin, pixels, order = "GRB", brightness = DEFAULT_BRIGHTNESS }: BoardMarquee) {
    this.pixels = pixels;
    // The SDK keeps a pixel of four colours as a little-endian word, and so sends them last first.
    const asked = order.length === 4 ? [...order].reverse().join("") : order;
    this.strip = new NeoPixel({ pin, length: pixels, order: asked });
    // From per cent to 0 to 255, without a division.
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
