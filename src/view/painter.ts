import type { Canvas } from "../../hal/ports";
import type { Captions } from "./captions";
import { BLACK, WHITE } from "./colours";
import { PLACED, STEPS_ACROSS, type Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";

/** What a rectangle costs before its first pixel, in pixels sent and drawn. */
export const RECTANGLE_PIXELS = 500;
/** The switches get a look before any rectangle that would take the sending since the last look past about 2 ms. */
const PIXELS_A_SAMPLE = 2400;

export interface Sampler {
  sample(): void;
}

/** Sends a box with the sprites and the text that touch it. What hangs over an edge is sent at the other side. */
export class Painter {
  /** Pixels that may yet be sent before the switches need a look. */
  credit = 0;

  constructor(
    public canvas: Canvas,
    private readonly list: SpriteList,
    private readonly captions: Captions,
    private readonly sampler: Sampler,
  ) {}

  /** Sends any part of the screen, in pieces of at most `most` pixels. */
  repaint(left: number, top: number, right: number, bottom: number, most = PIXELS_A_SAMPLE): void {
    const { width, height, head } = this.list;
    if (left < 0) left = 0;
    if (right > width) right = width;
    if (left >= right) return;
    if (right - left > width >> 1) {
      this.repaint(left + (width >> 1), top, right, bottom, most);
      right = left + (width >> 1);
    }
    let rows = bottom - top;
    while (rows * (right - left) > most || rows > height >> 1) rows = (rows + 1) >> 1;
    for (; top < bottom; top += rows) this.send(left, top, right, top + rows < bottom ? top + rows : bottom, head);
  }

  /** For a box that no other sprite touches. The sprite's bitmap goes at `x`, `y`. */
  sendAlone(left: number, top: number, right: number, bottom: number, sprite: Sprite, x: number, y: number): void {
    const list = this.list;
    const canvas = this.canvas;
    const mask = sprite.mask;
    if (right > list.width) {
      this.sendAlone(0, top, right - list.width, bottom, sprite, x - list.width, y);
      right = list.width;
    }
    if (bottom > list.height) {
      this.sendAlone(left, 0, right, bottom - list.height, sprite, x, y - list.height);
      bottom = list.height;
    }
    const pixels = (right - left) * (bottom - top);
    if ((this.credit -= pixels + RECTANGLE_PIXELS) < 0) this.sample(pixels);
    canvas.begin(left, top, right - left, bottom - top);
    if (sprite.state >= STEPS_ACROSS) canvas.drawMonochrome(sprite.bitmap, mask.colour, BLACK, x, y);
    else {
      canvas.fillRectangle(BLACK, left, top, right, bottom);
      if (sprite.state === PLACED)
        canvas.drawGray(sprite.bitmap, mask.colour, x, y, 0, mask.row, mask.width, mask.height);
    }
    if (top < this.captions.clearTop || bottom > this.captions.clearBottom) {
      this.captions.draw(canvas, left, top, right, bottom);
    }
    canvas.end();
  }

  /**
   * For a box of up to half the screen each way, which no sprite can then touch twice. The search for its sprites
   * starts at `sprite`.
   */
  send(left: number, top: number, right: number, bottom: number, sprite: Sprite): void {
    const list = this.list;
    const canvas = this.canvas;
    const screenWidth = list.width;
    const screenHeight = list.height;
    if (right > screenWidth) {
      this.send(0, top, right - screenWidth, bottom, list.head);
      right = screenWidth;
    }
    if (bottom > screenHeight) {
      this.send(left, 0, right, bottom - screenHeight, sprite);
      bottom = screenHeight;
    }
    const pixels = (right - left) * (bottom - top);
    if ((this.credit -= pixels + RECTANGLE_PIXELS) < 0) this.sample(pixels);
    canvas.begin(left, top, right - left, bottom - top);
    canvas.fillRectangle(BLACK, left, top, right, bottom);

    const rows = list.bands.before[top] ^ list.bands.through[bottom];
    let lowest: Sprite | undefined, x: number, y: number;
    while (sprite.left >= right) sprite = sprite.previous;
    while ((sprite = sprite.next).left < right);
    // Leftwards, and from the left edge on to the sprites that may hang over the right one.
    for (let lap = 0, end = left - list.widest; ; lap = screenWidth, end += lap, sprite = list.tail) {
      while ((sprite = sprite.previous).left > end) {
        if (sprite.rows & rows) {
          if ((x = sprite.left - lap) + sprite.width <= left) continue;
          if ((y = sprite.top) >= bottom) y -= screenHeight;
          if (y + sprite.height <= top) continue;
          if (sprite.depth) lowest = stack(sprite, lowest);
          else canvas.drawGray(sprite.bitmap, WHITE, x + sprite.insetX, y + sprite.insetY);
        }
      }
      if (end >= 0) break;
    }
    for (let mask; lowest; lowest = lowest.over) {
      if ((x = lowest.left) >= right) x -= screenWidth;
      if ((y = lowest.top) >= bottom) y -= screenHeight;
      mask = lowest.mask;
      canvas.drawGray(
        lowest.bitmap,
        mask.colour,
        x + lowest.insetX,
        y + lowest.insetY,
        0,
        mask.row,
        mask.width,
        mask.height,
      );
    }
    if (top < this.captions.clearTop || bottom > this.captions.clearBottom) {
      this.captions.draw(canvas, left, top, right, bottom);
    }
    canvas.end();
  }

  /** Just before a rectangle of so many pixels. */
  sample(pixels: number): void {
    this.sampler.sample();
    this.credit = PIXELS_A_SAMPLE + RECTANGLE_PIXELS - pixels;
  }
}

/** Puts a sprite among those that wait to be painted, by its depth. Returns the lowest. */
function stack(sprite: Sprite, lowest: Sprite | undefined): Sprite {
  if (!lowest || lowest.depth > sprite.depth) {
    sprite.over = lowest;
    return sprite;
  }
  let under = lowest;
  while (under.over && under.over.depth < sprite.depth) under = under.over;
  sprite.over = under.over;
  under.over = sprite;
  return lowest;
}
