import { BLACK } from "../../src/view/colours";
import type { Captions } from "./captions";
import { FRESH, type Sprite, URGENT } from "./sprite";
import type { SpriteList } from "./sprite-list";
import type { Canvas } from "./surface";

/** A fill of this size covers any rectangle. */
const ALL = 1024;

/** Sends rectangles to the panel. */
export class Painter {
  constructor(
    private readonly canvas: Canvas,
    private readonly list: SpriteList,
    private readonly captions: Captions,
  ) {}

  /** Sends the box of a sprite that is alone. */
  paintAlone(it: Sprite): void {
    const canvas = this.canvas;
    canvas.begin(it.left, it.top, it.right - it.left, it.bottom - it.top);
    canvas.fillRectangle(BLACK, 0, 0, ALL, ALL);
    if (it.bitmap) canvas.drawGray(it.bitmap, it.colour, it.x, it.y, 0, it.row, it.width, it.height);
    canvas.end();
  }

  /**
   * Sends any box that starts on the panel, with the sprites and the text that touch it. What hangs over an edge is sent
   * at the other side. The search for its sprites starts at `near`.
   */
  paint(left: number, top: number, right: number, bottom: number, near = this.list.head): void {
    const { canvas, list, captions } = this;
    const width = list.width;
    if (right > width) {
      this.paint(0, top, right - width, bottom);
      right = width;
    }
    if (bottom > list.height) {
      this.paint(left, 0, right, bottom - list.height, near);
      bottom = list.height;
    }
    canvas.begin(left, top, right - left, bottom - top);
    canvas.fillRectangle(BLACK, 0, 0, ALL, ALL);
    this.drawSprites(left, top, right, bottom, near, 0);
    if (left < list.widest) this.drawSprites(left + width, top, right + width, bottom, list.tail, width);
    if (top < captions.clearTop || bottom > captions.clearBottom) captions.draw(canvas, left, top, right, bottom);
    canvas.end();
  }

  /**
   * Draws those that touch the box, `lap` pixels to the left of where they are. They go on in the list's order: two that
   * change places do so within a box that is to be sent, so no other order need be kept.
   */
  private drawSprites(left: number, top: number, right: number, bottom: number, it: Sprite, lap: number): void {
    const { widest, height } = this.list;
    const reach = left - widest;
    const lapTop = top + height;
    while (it.left < right) it = it.next;
    while ((it = it.previous).left > reach) {
      if (it.right <= left) continue;
      if (it.bottom <= top) continue;
      if (it.top < bottom) this.draw(it, lap, 0);
      if (it.bottom > lapTop) this.draw(it, lap, height);
    }
  }

  /** Part of a stale sprite is now where it ought to be, so the rest cannot wait, or it would be seen torn. */
  private draw(it: Sprite, lapX: number, lapY: number): void {
    it.alone = false;
    if (it.urgency !== FRESH) it.urgency = URGENT;
    if (it.bitmap) this.canvas.drawGray(it.bitmap, it.colour, it.x - lapX, it.y - lapY, 0, it.row, it.width, it.height);
  }
}
