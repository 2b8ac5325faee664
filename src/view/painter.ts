import type { Bitmap, Canvas } from "../../hal/ports";
import type { Captions } from "./captions";
import { BLACK, WHITE } from "./colours";
import type { Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";

/** What a rectangle costs before its first pixel, in pixels sent and drawn. */
export const RECTANGLE_PIXELS = 500;
/** The switches get a look after about 2 ms of sending. With the largest rectangle after that, it is under 4 ms. */
export const PIXELS_A_SAMPLE = 2400;

export interface Sampler {
  sample(): void;
}

/** Sends a rectangle with the sprites and the text that touch it. */
export class Painter {
  width = 0;
  height = 0;
  /** Pixels that may yet be sent before the switches need a look. */
  credit = 0;

  constructor(
    public canvas: Canvas,
    private readonly list: SpriteList,
    private readonly captions: Captions,
    readonly sheets: readonly Bitmap[],
    private readonly sampler: Sampler,
  ) {}

  /** Sends any part of the screen, in strips of at most `most` pixels. */
  repaint(left: number, top: number, right: number, bottom: number, most = PIXELS_A_SAMPLE): void {
    let rows = bottom - top;
    while (rows * (right - left) > most) rows = (rows + 1) >> 1;
    for (; top < bottom; top += rows) {
      this.send(left, top, right, top + rows < bottom ? top + rows : bottom, this.list.head, false);
    }
  }

  /** Sends those of a body's sprites that are waiting, outside a sweep. */
  flush(first: Sprite): void {
    let sprite = first;
    do {
      if (sprite.state >= 0) continue;
      sprite.state = ~sprite.state;
      if (sprite.width > this.list.widest) this.list.widest = sprite.width;
      this.send(sprite.left, sprite.top, sprite.left + sprite.width, sprite.top + sprite.height, sprite, false);
    } while ((sprite = sprite.twin) !== first);
  }

  /** Sends the part of a box that is on the screen. `sprite` is one that is near it, and if `alone`, the only one. */
  send(left: number, top: number, right: number, bottom: number, sprite: Sprite, alone: boolean): void {
    const canvas = this.canvas;
    if (left < 0) left = 0;
    if (top < 0) top = 0;
    if (right > this.width) right = this.width;
    if (bottom > this.height) bottom = this.height;
    if (left >= right) return;
    if (top >= bottom) return;
    const pixels = (right - left) * (bottom - top);
    if ((this.credit -= pixels + RECTANGLE_PIXELS) < 0) this.sample(pixels);
    canvas.begin(left, top, right - left, bottom - top);
    canvas.fillRectangle(BLACK, left, top, right, bottom);
    let lowest = alone ? sprite : this.gather(left, top, right, bottom, sprite);
    for (let mask; lowest?.bitmap; lowest = alone ? undefined : lowest.over) {
      mask = lowest.mask;
      canvas.drawGray(lowest.bitmap, mask.colour, lowest.x, lowest.y, 0, mask.row, mask.width, mask.height);
    }
    if (top < this.captions.clearTop || bottom > this.captions.clearBottom) {
      this.captions.draw(canvas, this.sheets, left, top, right, bottom);
    }
    canvas.end();
  }

  /** Just before a rectangle of so many pixels. */
  sample(pixels: number): void {
    this.sampler.sample();
    this.credit = PIXELS_A_SAMPLE + RECTANGLE_PIXELS - pixels;
  }

  /** Draws the sprites at depth 0 that touch the box, and returns the others in their order. */
  private gather(left: number, top: number, right: number, bottom: number, sprite: Sprite): Sprite | undefined {
    let lowest: Sprite | undefined;
    // In a sweep, the sprite in hand has moved and may be out of order.
    do sprite = sprite.next;
    while (sprite.left < right);
    for (const end = left - this.list.widest; (sprite = sprite.previous).left > end;) {
      if (sprite.top >= bottom) continue;
      if (sprite.top + sprite.height <= top) continue;
      if (sprite.left + sprite.width <= left || !sprite.bitmap) continue;
      if (sprite.depth === 0) this.canvas.drawGray(sprite.bitmap, WHITE, sprite.x, sprite.y);
      else if (!lowest || lowest.depth > sprite.depth) {
        sprite.over = lowest;
        lowest = sprite;
      } else {
        let under = lowest;
        while (under.over && under.over.depth < sprite.depth) under = under.over;
        sprite.over = under.over;
        under.over = sprite;
      }
    }
    return lowest;
  }
}
