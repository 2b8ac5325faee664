/** A host's handle on some of the baked masks. Only the canvas looks inside. */
export type Bitmap = object;

/**
 * The part of Commodetto's Poco that play uses, so that a Moddable host hands over Poco itself with no wrapper to pay
 * for. Colours are RGB565. `begin` takes a rectangle that is wholly on the panel and not empty; the rest clip to it.
 * There is no frame buffer: every pixel of the rectangle must be painted before `end` sends it.
 */
export interface Canvas {
  begin(x: number, y: number, width: number, height: number): void;
  fillRectangle(colour: number, x: number, y: number, width: number, height: number): void;
  drawGray(bitmap: Bitmap, colour: number, x: number, y: number): void;
  drawGray(bitmap: Bitmap, colour: number, x: number, y: number, sx: number, sy: number, sw: number, sh: number): void;
  /** For a 1-bit bitmap: paints its blank pixels too. */
  drawMonochrome(bitmap: Bitmap, ink: number, paper: number, x: number, y: number): void;
  end(): void;
}

/** The operator's corrections, on top of the way that the board file says its panel is mounted. */
export interface PanelSettings {
  /** Degrees clockwise. */
  readonly rotation: 0 | 90 | 180 | 270;
  readonly mirror: boolean;
  readonly invert: boolean;
  readonly swapRedBlue: boolean;
}

export interface Display {
  /** 320 x 240 or 240 x 320. The size and the canvas may change in `configure`, and only there. */
  readonly width: number;
  readonly height: number;
  readonly canvas: Canvas;
  /** Wraps the pixels that start `offset` bytes into baked/masks.bin. Each row starts on a byte. */
  bitmap(offset: number, width: number, height: number, bits: 1 | 4): Bitmap;
  /** What was on the panel is undefined afterwards. */
  configure(panel: PanelSettings): void;
  setBrightness(percent: number): void;
}
