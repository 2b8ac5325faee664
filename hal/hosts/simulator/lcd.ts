import { turned } from "../../board/board";
import { type Lcd, SLAB_PIXELS } from "../moddable/display";
import type { PanelSettings } from "../../ports";

/** The `screen` that mcsim provides, which neither turns nor mirrors. */
export interface Window {
  readonly width: number;
  readonly height: number;
  readonly pixelFormat: number;
  begin(x: number, y: number, width: number, height: number): void;
  send(pixels: ArrayBufferLike, offset: number, count: number): void;
  end(): void;
  /** To the skin. */
  postMessage(message: string): void;
}

/** Stands in for `screen`, and does to the picture what a panel's controller would. */
export class SimulatedLcd implements Lcd {
  readonly mounting = 0;
  readonly pixelFormat: number;
  rotation = 0;
  private settings: PanelSettings = { rotation: 0, mirror: false, invert: false, swapRedBlue: false };
  /** The rows that Poco has yet to send. */
  private area = { x: 0, y: 0, width: 0 };
  // Shared, to keep it out of the heap, which is sized as a board's is.
  private readonly slab = new Uint16Array(new SharedArrayBuffer(2 * SLAB_PIXELS));

  /** mcsim calls `onMessage` with what the skin posts. */
  constructor(
    private readonly window: Window,
    readonly onMessage: (message: string) => void,
  ) {
    this.pixelFormat = window.pixelFormat;
  }

  get width(): number {
    return turned(this.window, this.rotation).width;
  }

  get height(): number {
    return turned(this.window, this.rotation).height;
  }

  correct(settings: PanelSettings): void {
    this.settings = settings;
  }

  setBrightness(percent: number): void {
    this.window.postMessage(JSON.stringify({ brightness: percent }));
  }

  begin(x: number, y: number, width: number): void {
    this.area = { x, y, width };
  }

  /** Poco sends whole rows. */
  send(buffer: ArrayBufferLike, offset: number, count: number): void {
    const { x, y, width } = this.area;
    const rows = count / 2 / width;
    this.area.y += rows;
    const { mirror, invert, swapRedBlue } = this.settings;
    if (this.rotation || mirror || invert || swapRedBlue) {
      this.transform(new Uint16Array(buffer, offset, count / 2), x, y, width, rows);
      this.window.send(this.slab.buffer, 0, count);
    } else {
      this.window.begin(x, y, width, rows);
      this.window.send(buffer, offset, count);
    }
  }

  end(): void {
    this.window.end();
  }

  // Piu calls these. The first two drive its timer, which it never needs: the service screen paints at once.
  start(): void {}
  stop(): void {}
  continue(): void {}
  adaptInvalid(): void {}

  /** Begins the window's rectangle for these rows, and lays their pixels out for it in `slab`. */
  private transform(pixels: Uint16Array, x: number, y: number, width: number, rows: number): void {
    const [firstX, firstY] = this.place(x, y);
    const [lastX, lastY] = this.place(x + width - 1, y + rows - 1);
    const [left, top] = [Math.min(firstX, lastX), Math.min(firstY, lastY)];
    const stride = Math.abs(lastX - firstX) + 1;
    this.window.begin(left, top, stride, pixels.length / stride);

    const indexOf = ([atX, atY]: readonly number[]): number => (atY - top) * stride + atX - left;
    const first = indexOf([firstX, firstY]);
    const [across, down] = [indexOf(this.place(x + 1, y)) - first, indexOf(this.place(x, y + 1)) - first];
    const { slab, settings } = this;
    for (let row = 0, from = 0; row < rows; row++) {
      for (let column = 0, to = first + row * down; column < width; column++, to += across) {
        let pixel = pixels[from++];
        if (settings.swapRedBlue) pixel = (pixel << 11) | (pixel & 0x07e0) | (pixel >> 11);
        slab[to] = settings.invert ? ~pixel : pixel;
      }
    }
  }

  /** Where a pixel of the picture is in the window. */
  private place(x: number, y: number): readonly number[] {
    const [right, bottom] = [this.width - 1, this.height - 1];
    if (this.settings.mirror) x = right - x;
    if (this.rotation === 90) return [bottom - y, x];
    if (this.rotation === 180) return [right - x, bottom - y];
    return this.rotation === 270 ? [y, right - x] : [x, y];
  }
}
