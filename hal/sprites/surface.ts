/** A host's handle on some of the atlas's pixels. Only the canvas looks inside. */
export type Bitmap = object;

/**
 * The part of Commodetto's Poco that the layer uses, so that a Moddable host hands over Poco itself with no wrapper to
 * pay for. Colours are RGB565. `begin` takes a rectangle that is wholly on the panel and not empty; the rest clip to it.
 * There is no frame buffer: every pixel of the rectangle must be painted before `end` sends it.
 */
export interface Canvas {
  begin(x: number, y: number, width: number, height: number): void;
  fillRectangle(colour: number, x: number, y: number, width: number, height: number): void;
  drawGray(bitmap: Bitmap, colour: number, x: number, y: number, sx: number, sy: number, sw: number, sh: number): void;
  end(): void;
}

/** Paints into a rectangle that another has opened. */
export type Brush = Pick<Canvas, "fillRectangle" | "drawGray">;

/** What the sprite layer paints on. */
export interface Surface {
  /** These three may change when the panel is configured. */
  readonly width: number;
  readonly height: number;
  readonly canvas: Canvas;
  /** The baked atlas. */
  readonly masks: ArrayBufferLike;
  /** Wraps the 4-bit pixels that start `offset` bytes into `masks`. */
  bitmap(offset: number, width: number, height: number): Bitmap;
}
