import type { Bitmap, Canvas } from "../../hal/ports";
import type { Deadline } from "./deadline";
import type { Font } from "./mask";
import type { Painter } from "./painter";
import { type Line, drawText, textWidth } from "./text";

/** A line of text with its box. Right and bottom are just outside. */
interface Caption extends Line {
  readonly right: number;
  readonly bottom: number;
  /** The next that is shown. */
  next: Caption | undefined;
}

/** All the text on the screen, in numbered slots. A change waits until a frame has room for it. */
export class Captions {
  /** No text is shown between these two rows, so a rectangle there need not ask. */
  clearTop = 0;
  clearBottom = 0;
  /** A bit for each slot that does not yet show what is wanted. */
  stale = 0;
  private height = 0;
  private readonly wanted = Array.of<Caption | undefined>();
  private readonly shown = Array.of<Caption | undefined>();
  private first: Caption | undefined = undefined;

  constructor(private readonly sheets: readonly Bitmap[]) {}

  /** There are 31 slots. Empty text clears one. */
  write(slot: number, text: string, font: Font, colour: number, x: number, y: number): void {
    const old = this.wanted[slot];
    if (
      old ? old.text === text && old.x === x && old.y === y && old.colour === colour && old.font === font : text === ""
    )
      return;
    const right = x + textWidth(text, font);
    this.wanted[slot] =
      text === "" ? undefined : { x, right, y, bottom: y + font.height, next: undefined, text, font, colour };
    this.stale |= 1 << slot;
  }

  /** Empties the slots from this one on. */
  clearFrom(slot: number): void {
    for (; slot < this.wanted.length; slot++) {
      if (this.wanted[slot]) this.stale |= 1 << slot;
      this.wanted[slot] = undefined;
    }
  }

  /** The panel has been wiped. */
  forget(height: number): void {
    this.height = height;
    for (let slot = 0; slot < this.wanted.length; slot++) this.wanted[slot] = this.shown[slot] = undefined;
    this.stale = 0;
    this.listShown();
  }

  draw(canvas: Canvas, left: number, top: number, right: number, bottom: number): void {
    for (let it = this.first; it; it = it.next) {
      if (it.right > left)
        if (it.x < right && it.y < bottom && it.bottom > top) drawText(canvas, this.sheets, it, left, right);
    }
  }

  catchUp(painter: Painter, deadline: Deadline): void {
    for (let slot = 0; this.stale; slot++) {
      if (this.stale & (1 << slot) && !this.send(slot, painter, deadline)) return;
      this.stale &= ~(1 << slot);
    }
  }

  /** Returns false if the frame has no room. */
  private send(slot: number, painter: Painter, deadline: Deadline): boolean {
    const wanted = this.wanted[slot];
    let old = this.shown[slot];
    if (old && !(wanted && linesUp(old, wanted))) {
      if (!deadline.allows(cost(old.right - old.x, old.font))) return false;
      this.shown[slot] = undefined;
      this.listShown();
      painter.repaint(old.x, old.y, old.right, old.bottom);
      old = undefined;
    }
    if (!wanted) return true;
    const left = wanted.x + (old ? sharedStart(old.text, wanted.text) * wanted.font.advance : 0);
    const right = old && old.right > wanted.right ? old.right : wanted.right;
    if (!deadline.allows(cost(right - left, wanted.font))) return false;
    this.shown[slot] = wanted;
    this.listShown();
    painter.repaint(left, wanted.y, right, wanted.bottom);
    return true;
  }

  private listShown(): void {
    this.first = undefined;
    this.clearTop = 0;
    this.clearBottom = this.height;
    for (let slot = this.shown.length - 1, it; slot >= 0; slot--) {
      if (!(it = this.shown[slot])) continue;
      it.next = this.first;
      this.first = it;
      if (it.y + it.bottom >= this.height) this.clearBottom = it.y < this.clearBottom ? it.y : this.clearBottom;
      else if (it.bottom > this.clearTop) this.clearTop = it.bottom;
    }
  }
}

/** Whether the two differ in nothing but some of their characters. */
function linesUp(a: Line, b: Line): boolean {
  return a.x === b.x && a.y === b.y && a.font === b.font && a.colour === b.colour;
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && length < b.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** In pixels. Each character is a mask of its own, which doubles the cost; and no line may wait for ever. */
function cost(width: number, font: Font): number {
  const pixels = 2 * width * font.height;
  return pixels > 8000 ? 8000 : pixels;
}
