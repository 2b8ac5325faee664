import type { Panel } from "../virtual/panel";

/**
 * Whole device pixels to a panel pixel, unless that would leave more than a quarter of the room's side unused, or the
 * device's pixels are too small for it to show.
 */
function scaleFor(fit: number): number {
  return devicePixelRatio < 2 && Math.floor(fit) >= 0.75 * fit ? Math.floor(fit) : fit;
}

/** Shows a panel's own pixels on a canvas, as large as `room` allows. */
export class Monitor {
  /** Draws in the panel's pixels. */
  readonly pen: CanvasRenderingContext2D;
  private readonly picture = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  private image = new ImageData(1, 1);
  private whole = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly room: HTMLElement,
  ) {
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  show(panel: Panel): void {
    const { pen, picture, room } = this;
    const { width, height } = panel;
    const fit = Math.min(room.clientWidth / width, room.clientHeight / height);
    const scale = scaleFor(Math.max(fit, 0.1) * devicePixelRatio);
    if (Math.ceil(scale) !== this.whole || width !== this.image.width) this.resize(width, height, Math.ceil(scale));
    this.canvas.style.width = `${(width * scale) / devicePixelRatio}px`;

    panel.rgba(this.image.data);
    picture.putImageData(this.image, 0, 0);
    pen.clearRect(0, 0, width, height);
    // A backlight dims the light, and a monitor's light goes as the square of a pixel's value.
    pen.globalAlpha = Math.sqrt(panel.brightness / 100);
    pen.drawImage(picture.canvas, 0, 0);
    pen.globalAlpha = 1;
  }

  /** An odd scale is enlarged to the next whole one and shrunk by the browser, which keeps lines sharp and even. */
  private resize(width: number, height: number, whole: number): void {
    this.whole = whole;
    this.image = new ImageData(width, height);
    Object.assign(this.picture.canvas, { width, height });
    Object.assign(this.canvas, { width: width * whole, height: height * whole });
    this.pen.scale(whole, whole);
    this.pen.imageSmoothingEnabled = false;
  }
}
