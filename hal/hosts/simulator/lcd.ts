import { turned } from "../../board/board";
import type { Lcd } from "../moddable/display";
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

  /** Poco sends whole rows, and has no more use for them. Each is changed in place, into a row or column of the window. */
  send(buffer: ArrayBufferLike, offset: number, count: number): void {
    const { area, settings, window } = this;
    const rowBytes = 2 * area.width;
    for (let at = offset; at < offset + count; at += rowBytes, area.y++) {
      const row = new Uint16Array(buffer, at, area.width);
      if (settings.swapRedBlue) row.set(row.map((pixel) => (pixel << 11) | (pixel & 0x07e0) | (pixel >> 11)));
      if (settings.invert) row.set(row.map((pixel) => ~pixel));
      const [firstX, firstY] = this.place(area.x, area.y);
      const [lastX, lastY] = this.place(area.x + area.width - 1, area.y);
      if (lastX < firstX || lastY < firstY) row.reverse();
      const [left, top] = [Math.min(firstX, lastX), Math.min(firstY, lastY)];
      window.begin(left, top, Math.abs(lastX - firstX) + 1, Math.abs(lastY - firstY) + 1);
      window.send(buffer, at, rowBytes);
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

  /** Where a pixel of the picture is in the window. */
  private place(x: number, y: number): readonly number[] {
    const [right, bottom] = [this.width - 1, this.height - 1];
    if (this.settings.mirror) x = right - x;
    if (this.rotation === 90) return [bottom - y, x];
    if (this.rotation === 180) return [right - x, bottom - y];
    return this.rotation === 270 ? [y, right - x] : [x, y];
  }
}
