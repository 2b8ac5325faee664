import { BLACK } from "../../src/view/colours";
import type { Captions } from "./captions";
import type { SpriteList } from "./sprite-list";
import type { Canvas } from "./surface";

/** Sends a box of the panel, with the sprites and the text that touch it. */
export class Painter {
  constructor(
    public canvas: Canvas,
    private readonly list: SpriteList,
    private readonly captions: Captions,
  ) {}

  /** The box starts on the panel. What hangs over an edge is sent at the other side. */
  paint(left: number, top: number, right: number, bottom: number): void {
    const { canvas, list, captions } = this;
    if (right > list.width) {
      this.paint(0, top, right - list.width, bottom);
      right = list.width;
    }
    if (bottom > list.height) {
      this.paint(left, 0, right, bottom - list.height);
      bottom = list.height;
    }
    canvas.begin(left, top, right - left, bottom - top);
    canvas.fillRectangle(BLACK, left, top, right - left, bottom - top);
    this.drawSprites(left, top, right, bottom, 0);
    if (left < list.widest) this.drawSprites(left + list.width, top, right + list.width, bottom, list.width);
    if (top < captions.clearTop || bottom > captions.clearBottom) captions.draw(canvas, left, top, right, bottom);
    canvas.end();
  }

  /**
   * Those that touch the box, `lap` pixels to the left of where they are. They go on in the list's order: two that change
   * places do so within a box that is repainted, so no other order need be kept.
   */
  private drawSprites(left: number, top: number, right: number, bottom: number, lap: number): void {
    const list = this.list;
    const reach = left - list.widest;
    const lapTop = top + list.height;
    let it = lap ? list.tail : list.cursor;
    while (it.left < right) it = it.next;
    while ((it = it.previous).left >= right);
    for (; it.left > reach; it = it.previous) {
      if (it.right <= left) continue;
      if (it.bottom <= top || !it.bitmap) continue;
      if (it.top < bottom) {
        this.canvas.drawGray(it.bitmap, it.colour, it.left - lap, it.top, 0, it.row, it.width, it.height);
      }
      if (it.bottom > lapTop) {
        this.canvas.drawGray(it.bitmap, it.colour, it.left - lap, it.top - list.height, 0, it.row, it.width, it.height);
      }
    }
  }
}
