import { backingOf, BLACK, Patience, put, type TextLine, textWidth } from "../ports";
import type { Atlas } from "./atlas";
import type { Deadline } from "./deadline";
import type { Paint } from "./painter";
import type { Canvas } from "./surface";
import { drawText } from "./text";

/** Right and bottom are just outside. */
interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A line of text, with the part of the panel that it and its backing cover. */
interface Caption extends Box {
  /** The next that is shown. */
  next: Caption | undefined;
  readonly line: TextLine;
}

/** All the text on the panel, in numbered slots. A change waits until a picture has room for it. */
export class Captions {
  /** No text is shown between these two rows, so a rectangle there need not ask. */
  clearTop = 0;
  clearBottom = 0;
  /** Some slot may not yet show what is wanted. */
  stale = false;
  private first: Caption | undefined = undefined;
  private waited = 0;
  private readonly wanted = Array.of<Caption | undefined>();
  private readonly shown = Array.of<Caption | undefined>();

  /** The size is the panel's. */
  constructor(
    private readonly atlas: Atlas,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.clearBottom = height;
  }

  write(slot: number, line: TextLine | undefined): void {
    put(this.wanted, slot, line && this.captionOf(line));
    this.stale = true;
  }

  /** Draws what touches the open rectangle. */
  draw(canvas: Canvas, left: number, top: number, right: number, bottom: number): void {
    for (let it = this.first; it; it = it.next) {
      if (it.right <= left || it.left >= right || it.top >= bottom || it.bottom <= top) continue;
      if (it.line.backed) canvas.fillRectangle(BLACK, it.left, it.top, it.right - it.left, it.bottom - it.top);
      drawText(canvas, this.atlas, it.line, left, right);
    }
  }

  /** Sends the changes that there is room for. One that has waited too long goes anyway. */
  catchUp(paint: Paint, deadline: Deadline, reserve: number): void {
    for (let slot = 0, slots = this.wanted.length; slot < slots; slot++) {
      const wanted = this.wanted[slot];
      const shown = this.shown[slot];
      if (wanted === shown) continue;
      const boxes = changesBetween(shown, wanted);
      if (costOf(boxes) >= deadline.room() - reserve && this.waited++ < Patience.decoration) return;
      this.waited = 0;
      put(this.shown, slot, wanted);
      this.listShown();
      for (let i = 0, box; (box = boxes[i]); i++) paint(box.left, box.top, box.right, box.bottom);
    }
    this.stale = false;
  }

  /** Text does not wrap, so what is off the panel is cut off. */
  private captionOf(line: TextLine): Caption | undefined {
    const margin = line.backed ? backingOf(line.font) : 0;
    const left = line.x > margin ? line.x - margin : 0;
    const top = line.y > margin ? line.y - margin : 0;
    let right = line.x + textWidth(line.text, line.font) + margin;
    let bottom = line.y + line.font.height + margin;
    if (right > this.width) right = this.width;
    if (bottom > this.height) bottom = this.height;
    return left < right && top < bottom ? { right, left, top, bottom, next: undefined, line } : undefined;
  }

  private listShown(): void {
    this.first = undefined;
    this.clearTop = 0;
    this.clearBottom = this.height;
    for (let slot = this.shown.length - 1, it; slot >= 0; slot--) {
      if (!(it = this.shown[slot])) continue;
      it.next = this.first;
      this.first = it;
      if (it.top + it.bottom >= this.height) this.clearBottom = it.top < this.clearBottom ? it.top : this.clearBottom;
      else if (it.bottom > this.clearTop) this.clearTop = it.bottom;
    }
  }
}

/** The boxes to repaint. When only the text differs, as in a score, that is from its first new character on. */
function changesBetween(shown: Caption | undefined, wanted: Caption | undefined): Box[] {
  if (!shown || !wanted) return Array.of((shown ?? wanted) as Box);
  if (!linesUp(shown.line, wanted.line)) return Array.of(shown, wanted);
  const { text, font, x } = wanted.line;
  const same = sharedStart(shown.line.text, text);
  const end = x + (same - 1) * font.advance + font.width;
  const left = same > 0 && end > wanted.left ? end : wanted.left;
  const right = shown.right > wanted.right ? shown.right : wanted.right;
  return left < right ? Array.of({ left, top: wanted.top, right, bottom: wanted.bottom }) : Array.of();
}

function linesUp(a: TextLine, b: TextLine): boolean {
  return a.x === b.x && a.y === b.y && a.font === b.font && a.colour === b.colour && a.backed === b.backed;
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && length < b.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** In pixels, doubled since each character is a mask of its own. Even a title must fit in an idle picture. */
function costOf(boxes: readonly Box[]): number {
  let pixels = 0;
  for (let i = 0, box; (box = boxes[i]); i++) pixels += 2 * (box.right - box.left) * (box.bottom - box.top);
  return pixels > 6000 ? 6000 : pixels;
}
