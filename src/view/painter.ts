import type { Bitmap, Canvas } from "../../hal/ports";
import type { Captions } from "./captions";
import { BLACK } from "./colours";
import { CHANGED, CROWDED, type Sprite } from "./sprite";
import type { Sprites } from "./sprites";

/** What a rectangle costs before its first pixel, in pixels sent and drawn. */
const RECTANGLE_PIXELS = 380;
/** The switches get a look after about 1.6 ms of sending. With the largest rectangle after that, it is under 4 ms. */
const PIXELS_A_SAMPLE = 2400;
/** A neighbour further off than this is never worth merging with. */
const MERGE_GAP = 12;

export interface Sampler {
  sample(): void;
}

/** Sends rectangles, each with everything that touches it. */
export class Painter {
  private credit = PIXELS_A_SAMPLE;
  /** No sprite before this one reaches the rectangle in hand. */
  private earliest: Sprite;

  constructor(
    public canvas: Canvas,
    private readonly sheets: readonly Bitmap[],
    private readonly sprites: Sprites,
    private readonly captions: Captions,
    private readonly sampler: Sampler,
  ) {
    this.earliest = sprites.head;
  }

  /** Sweeps from left to right, so that each sprite is compared only with those that start within its width. */
  sendChanged(): void {
    const { canvas, sprites } = this;
    const { tail } = sprites;
    this.earliest = sprites.head;
    this.credit = 0;
    for (let sprite = sprites.head.next; sprite !== tail; sprite = sprite.next) {
      const { right, top, bottom } = sprite;
      let { marks } = sprite;
      for (let other = sprite.next; other.left < right; other = other.next) {
        if (other.top >= bottom || other.bottom <= top) continue;
        other.marks |= CROWDED;
        marks |= CROWDED;
      }
      if (!marks) continue;
      sprite.marks = 0;
      const { left, mask } = sprite;
      if (marks === CHANGED && mask) {
        const width = right - left;
        const height = bottom - top;
        if ((this.credit -= width * height + RECTANGLE_PIXELS) < 0) this.sample(width * height);
        canvas.begin(left, top, width, height);
        canvas.fillRectangle(BLACK, left, top, width, height);
        canvas.drawGray(sprite.bitmap, mask.colour, sprite.x, sprite.y, 0, mask.row, mask.width, mask.height);
        canvas.end();
      } else if (marks & CHANGED) {
        if (marks & CROWDED) this.sendMerged(sprite);
        else this.send(left, top, right, bottom, sprite);
      }
    }
    if (sprites.erasing) sprites.forgetErased();
  }

  /** Sends one sprite with its copies, and whatever has been erased, outside the sweep. */
  sendNow(sprite: Sprite | undefined): void {
    if (sprite) this.sendCopies(sprite);
    for (let erased = this.sprites.erasing; erased; erased = erased.link) this.sendCopies(erased);
    this.sprites.forgetErased();
  }

  /** Sends any part of the screen, in strips short enough for the switches. */
  repaint(left: number, top: number, right: number, bottom: number): void {
    let rows = bottom - top;
    while (rows * (right - left) > PIXELS_A_SAMPLE) rows = (rows + 1) >> 1;
    for (; top < bottom; top += rows) {
      this.send(left, top, right, top + rows < bottom ? top + rows : bottom, this.sprites.head);
    }
  }

  /** Sends the part of a box that is on the screen. No sprite before `from` may touch it. */
  send(left: number, top: number, right: number, bottom: number, from: Sprite): void {
    const { canvas, sprites, captions } = this;
    if (left < 0) left = 0;
    if (top < 0) top = 0;
    const width = (right > sprites.width ? sprites.width : right) - left;
    const height = (bottom > sprites.height ? sprites.height : bottom) - top;
    if (width <= 0 || height <= 0) return;
    if ((this.credit -= width * height + RECTANGLE_PIXELS) < 0) this.sample(width * height);
    canvas.begin(left, top, width, height);
    canvas.fillRectangle(BLACK, left, top, width, height);
    for (let sprite = from; sprite.left < right; sprite = sprite.next) {
      if (sprite.top >= bottom || sprite.bottom <= top || sprite.right <= left) continue;
      const { mask } = sprite;
      if (mask) canvas.drawGray(sprite.bitmap, mask.colour, sprite.x, sprite.y, 0, mask.row, mask.width, mask.height);
    }
    if (top < captions.clearTop || bottom > captions.clearBottom)
      captions.draw(canvas, this.sheets, left, top, right, bottom);
    canvas.end();
  }

  /** Takes in each later box that costs less to add than to send alone. */
  private sendMerged(first: Sprite): void {
    const { left } = first;
    let { top, right, bottom } = first;
    for (let other = first.next; other.left < right + MERGE_GAP; other = other.next) {
      const otherTop = other.top;
      const otherBottom = other.bottom;
      if (otherTop > bottom + MERGE_GAP || otherBottom + MERGE_GAP < top || !(other.marks & CHANGED)) continue;
      const otherRight = other.right;
      const newTop = otherTop < top ? otherTop : top;
      const newRight = otherRight > right ? otherRight : right;
      const newBottom = otherBottom > bottom ? otherBottom : bottom;
      const merged = (newRight - left) * (newBottom - newTop);
      const apart = (right - left) * (bottom - top) + (otherRight - other.left) * (otherBottom - otherTop);
      if (merged > apart + RECTANGLE_PIXELS || merged > PIXELS_A_SAMPLE) continue;
      other.marks = 0;
      top = newTop;
      right = newRight;
      bottom = newBottom;
    }
    let from = this.earliest;
    while (from.right <= left) from = from.next;
    this.send(left, top, right, bottom, (this.earliest = from));
  }

  private sendCopies(sprite: Sprite): void {
    sprite.marks = 0;
    this.send(sprite.left, sprite.top, sprite.right, sprite.bottom, this.sprites.head);
    if (sprite.across) this.sendCopies(sprite.across);
    if (sprite.down) this.sendCopies(sprite.down);
  }

  /** Just before a rectangle of so many pixels. */
  private sample(pixels: number): void {
    this.sampler.sample();
    this.credit = PIXELS_A_SAMPLE + RECTANGLE_PIXELS - pixels;
  }
}
