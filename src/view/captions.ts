import type { Bitmap, Canvas } from "../../hal/ports";
import type { Deadline } from "./deadline";
import { Line } from "./line";
import type { Font } from "./mask";
import type { Painter } from "./painter";
import { drawText } from "./text";

/** One place for text. What it shows may lag behind what is wanted. */
class Caption {
  next: Caption | undefined = undefined;
  readonly shown = new Line();
  readonly wanted = new Line();
  stale = false;
}

/** All the text on the screen, in numbered slots. A change waits until a frame has room for it. */
export class Captions {
  /** No text is shown between these two rows, so a rectangle there need not ask. */
  clearTop = 0;
  clearBottom = 0;
  /** Some caption is stale. */
  behind = false;
  height = 0;
  private readonly slots: Caption[] = [];
  /** Those that show something. */
  private visible: Caption | undefined = undefined;

  constructor(count: number) {
    for (let i = 0; i < count; i++) this.slots[i] = new Caption();
  }

  write(slot: number, text: string, font: Font, colour: number, x: number, y: number): void {
    const caption = this.slots[slot];
    const { wanted, shown } = caption;
    wanted.set(text, font, colour, x, y);
    caption.stale = text !== shown.text || (text !== "" && !wanted.linesUpWith(shown));
    this.behind ||= caption.stale;
  }

  /** Empties the slots from `first` on. */
  clearFrom(first: number): void {
    for (let slot = first; slot < this.slots.length; slot++) {
      const { wanted } = this.slots[slot];
      if (wanted.text !== "") this.write(slot, "", wanted.font, 0, 0, 0);
    }
  }

  /** The panel has been wiped. */
  forget(height: number): void {
    this.height = height;
    for (let slot = 0; slot < this.slots.length; slot++) this.slots[slot].shown.text = "";
    this.clearFrom(0);
    this.listVisible();
  }

  draw(canvas: Canvas, sheets: readonly Bitmap[], left: number, top: number, right: number, bottom: number): void {
    for (let caption = this.visible; caption; caption = caption.next) {
      const { shown } = caption;
      if (shown.x < right && shown.right > left && shown.y < bottom && shown.bottom > top) {
        drawText(canvas, sheets, shown, left, right);
      }
    }
  }

  catchUp(painter: Painter, deadline: Deadline): void {
    const { slots } = this;
    for (let slot = 0; slot < slots.length; slot++) {
      const caption = slots[slot];
      if (caption.stale && !this.send(caption, painter, deadline)) return;
    }
    this.behind = false;
  }

  /** Returns false if the frame has no room. */
  private send(caption: Caption, painter: Painter, deadline: Deadline): boolean {
    const { shown, wanted } = caption;
    const { text, font, x, y, right, bottom } = wanted;
    const old = shown.text;
    if (old !== "" && (text === "" || !wanted.linesUpWith(shown))) {
      if (!deadline.allows(cost(shown.right - shown.x, shown.font))) return false;
      shown.text = "";
      this.listVisible();
      painter.repaint(shown.x, shown.y, shown.right, shown.bottom);
      return this.send(caption, painter, deadline);
    }
    let same = 0;
    while (same < old.length && same < text.length && old.charCodeAt(same) === text.charCodeAt(same)) same++;
    const from = x + same * font.advance;
    const to = old !== "" && shown.right > right ? shown.right : right;
    if (!deadline.allows(cost(to - from, font))) return false;
    shown.set(text, font, wanted.colour, x, y);
    if (old === "") this.listVisible();
    painter.repaint(from, y, to, bottom);
    caption.stale = false;
    return true;
  }

  private listVisible(): void {
    const { slots, height } = this;
    this.visible = undefined;
    this.clearTop = 0;
    this.clearBottom = height;
    for (let slot = slots.length - 1; slot >= 0; slot--) {
      const caption = slots[slot];
      const { shown } = caption;
      if (shown.text === "") continue;
      caption.next = this.visible;
      this.visible = caption;
      if (shown.y + shown.bottom < height) this.clearTop = shown.bottom > this.clearTop ? shown.bottom : this.clearTop;
      else if (shown.y < this.clearBottom) this.clearBottom = shown.y;
    }
  }
}

/** In pixels. Each character is a mask of its own, which doubles the cost; and no line may wait for ever. */
function cost(width: number, font: Font): number {
  const pixels = 2 * width * font.height;
  return pixels > 8000 ? 8000 : pixels;
}
