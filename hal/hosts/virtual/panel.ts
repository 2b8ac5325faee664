import { glassOf, turned } from "../../board/board";
import type { Display, Host, PanelSettings, ServicePage, ServiceScreen } from "../../ports";
import { Atlas, type Bitmap, type Canvas, type Surface } from "../../sprites/atlas";
import { Layer } from "../../sprites/layer";
import { layOut, paintBand } from "../service-layout";

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface MaskBitmap {
  readonly offset: number;
  readonly width: number;
}

/** Fills a rectangle's unpainted pixels, so that a missed one shows as it would on a panel: as rubbish. */
const UNPAINTED = 0xf81f;
/** As a little-endian word of RGBA. Nearly all of a picture is this. */
const OPAQUE_BLACK = 0xff000000;

/** A panel in memory, which paints the same pixels as Poco does. */
export class Panel implements Display, Surface, Canvas {
  /** RGB565, row by row, as the viewer sees it. */
  readonly pixels: Uint16Array;
  /** The rectangles sent since `takeSent`, while `keepsSent` is set. */
  private sent: Rectangle[] = [];
  keepsSent = false;
  readonly canvas: Canvas = this;
  width: number;
  height: number;
  brightness = 100;
  settings: PanelSettings = { rotation: 0, mirror: false, invert: false, swapRedBlue: false };
  /** While this is off, pixels are left as they are, and frames cost far less. `Layer.redraw` makes up for it. */
  painting = true;
  readonly masks: ArrayBufferLike;
  private readonly bytes: Uint8Array;
  private open: Rectangle | undefined;

  constructor(
    masks: Uint8Array,
    private readonly mountedWidth: number,
    private readonly mountedHeight: number,
  ) {
    this.bytes = new Uint8Array(masks);
    this.masks = this.bytes.buffer;
    this.width = mountedWidth;
    this.height = mountedHeight;
    Object.assign(this, glassOf(this));
    this.pixels = new Uint16Array(mountedWidth * mountedHeight);
  }

  bitmap(offset: number, width: number): Bitmap {
    return { offset, width } satisfies MaskBitmap;
  }

  configure(settings: PanelSettings): void {
    this.settings = { ...settings };
    Object.assign(this, turned({ width: this.mountedWidth, height: this.mountedHeight }, settings.rotation));
  }

  setBrightness(percent: number): void {
    this.brightness = percent;
  }

  begin(x: number, y: number, width: number, height: number): void {
    if (this.open) throw new Error("A rectangle is already open");
    if (x < 0 || y < 0 || width <= 0 || height <= 0 || x + width > this.width || y + height > this.height) {
      throw new RangeError(`The rectangle ${width} x ${height} at ${x}, ${y} is not on the panel`);
    }
    this.open = { x, y, width, height };
    this.fillRectangle(UNPAINTED, x, y, width, height);
  }

  fillRectangle(colour: number, x: number, y: number, width: number, height: number): void {
    if (!this.painting) return;
    const [left, top, right, bottom] = this.clip(x, y, width, height);
    for (let row = top; row < bottom && left < right; row++) {
      this.pixels.fill(colour, row * this.width + left, row * this.width + right);
    }
  }

  drawGray(bitmap: Bitmap, colour: number, x: number, y: number, sx: number, sy: number, sw: number, sh: number): void {
    if (!this.painting) return;
    const mask = bitmap as MaskBitmap;
    const [left, top, right, bottom] = this.clip(x, y, sw, sh);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const clear = this.clearness(mask, sx + column - x, sy + row - y);
        const at = row * this.width + column;
        if (clear < 15) this.pixels[at] = blend(colour, this.pixels[at], Math.round(((15 - clear) * 31) / 15));
      }
    }
  }

  end(): void {
    if (this.keepsSent) this.sent.push(this.rectangle());
    this.open = undefined;
  }

  takeSent(): Rectangle[] {
    return this.sent.splice(0);
  }

  /** Four bytes a pixel, with the operator's mirror, inversion and colour order. A half turn stays upright. */
  rgba(out = new Uint8ClampedArray(this.pixels.length * 4)): Uint8ClampedArray<ArrayBuffer> {
    const { width, pixels } = this;
    const { mirror, invert, swapRedBlue } = this.settings;
    const red = swapRedBlue ? 2 : 0;
    new Uint32Array(out.buffer).fill(OPAQUE_BLACK);
    for (let i = 0; i < pixels.length; i++) {
      const pixel = pixels[mirror ? i + width - 1 - 2 * (i % width) : i] ^ (invert ? 0xffff : 0);
      if (pixel === 0) continue;
      out[i * 4 + red] = ((pixel >> 11) * 255) / 31;
      out[i * 4 + 1] = (((pixel >> 5) & 63) * 255) / 63;
      out[i * 4 + 2 - red] = ((pixel & 31) * 255) / 31;
    }
    return out;
  }

  /** From 0 for solid ink to 15 for none. The leftmost pixel of a byte is its highest. */
  private clearness({ offset, width }: MaskBitmap, x: number, y: number): number {
    return (this.bytes[offset + ((y * width + x) >> 1)] >> (x & 1 ? 0 : 4)) & 15;
  }

  private rectangle(): Rectangle {
    if (!this.open) throw new Error("No rectangle is open");
    return this.open;
  }

  /** The left, top, right and bottom of what lies within the open rectangle. */
  private clip(x: number, y: number, width: number, height: number): number[] {
    const open = this.rectangle();
    const [right, bottom] = [Math.min(x + width, open.x + open.width), Math.min(y + height, open.y + open.height)];
    return [Math.max(x, open.x), Math.max(y, open.y), right, bottom];
  }
}

/** Lays `weight` 31sts of the ink over the paper, and rounds each channel as Poco does. */
function blend(ink: number, paper: number, weight: number): number {
  const channel = (shift: number, most: number): number => {
    const sum = ((ink >> shift) & most) * weight + ((paper >> shift) & most) * (31 - weight) + 16;
    return ((sum + (sum >> 5)) >> 5) << shift;
  };
  return channel(11, 31) | channel(5, 63) | channel(0, 31);
}

/** The ports that paint a panel in memory. The sprite layer runs in line, and nothing waits. */
export function portsOf(display: Panel): Pick<Host, "sprites" | "serviceScreen"> & { display: Panel } {
  return { display, sprites: new Layer(display), serviceScreen: new RasterServiceScreen(display) };
}

/** The service menu for hosts that have no Piu, with the same pixels. Each page is sent as one rectangle. */
export class RasterServiceScreen implements ServiceScreen {
  private readonly atlas: Atlas;

  constructor(private readonly surface: Surface) {
    this.atlas = new Atlas(surface);
  }

  show(page: ServicePage): void {
    const { surface, atlas } = this;
    surface.canvas.begin(0, 0, surface.width, surface.height);
    for (const band of layOut(page, surface, atlas.fonts)) paintBand(surface.canvas, atlas, band, surface);
    surface.canvas.end();
  }

  /** The view repaints the whole panel when it comes back. */
  hide(): void {}
}
