import { backingOf, BLACK, type TextLine, textWidth } from "../ports";
import { type Atlas, type Canvas, drawText } from "./atlas";
import { type Job, type ListNode, unlink } from "./lane";
import type { Paint } from "./painter";

/** The panel is taken in bands of 16 rows. */
export const BAND_BITS = 4;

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

/** A numbered place for one line of text. */
export class Slot implements Job {
  due = 0;
  next: ListNode = this;
  previous: ListNode = this;
  wanted: TextLine | undefined = undefined;
  shown: Caption | undefined = undefined;
}

/** All the text on the panel. */
export class PanelText {
  /** A bit for each band that has any text, so that a rectangle in the others need not ask. */
  bands = 0;
  private first: Caption | undefined = undefined;
  private readonly slots: (Slot | undefined)[] = [];

  /** The size is the panel's. */
  constructor(
    private readonly atlas: Atlas,
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** The panel does not change until the slot is sent. */
  write(number: number, line: TextLine | undefined): Slot {
    const slot = (this.slots[number] ??= new Slot());
    slot.wanted = line;
    return slot;
  }

  /** Draws what touches the open rectangle. */
  draw(canvas: Canvas, left: number, top: number, right: number, bottom: number): void {
    for (let it = this.first; it; it = it.next) {
      if (it.right <= left || it.left >= right || it.top >= bottom || it.bottom <= top) continue;
      if (it.line.backed) canvas.fillRectangle(BLACK, it.left, it.top, it.right - it.left, it.bottom - it.top);
      drawText(canvas, this.atlas, it.line, left, right);
    }
  }

  send(slot: Slot, paint: Paint): void {
    const wanted = slot.wanted && this.captionOf(slot.wanted);
    const boxes = changesBetween(slot.shown, wanted);
    unlink(slot);
    slot.shown = wanted;
    this.listShown();
    for (let i = 0, box; (box = boxes[i]); i++) paint(box.left, box.top, box.right, box.bottom);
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
    this.bands = 0;
    for (let slot = this.slots.length - 1, it; slot >= 0; slot--) {
      if (!(it = this.slots[slot]?.shown)) continue;
      it.next = this.first;
      this.first = it;
      this.bands |= (2 << ((it.bottom - 1) >> BAND_BITS)) - (1 << (it.top >> BAND_BITS));
    }
  }
}

/** The boxes to repaint. When only the text differs, as in a score, that is from its first new character on. */
function changesBetween(shown: Caption | undefined, wanted: Caption | undefined): Box[] {
  if (!shown || !wanted) return [(shown ?? wanted) as Box];
  if (!linesUp(shown.line, wanted.line)) return [shown, wanted];
  const { text, font, x } = wanted.line;
  const same = sharedStart(shown.line.text, text);
  const end = x + (same - 1) * font.advance + font.width;
  const left = same > 0 && end > wanted.left ? end : wanted.left;
  const right = shown.right > wanted.right ? shown.right : wanted.right;
  return left < right ? [{ left, top: wanted.top, right, bottom: wanted.bottom }] : [];
}

function linesUp(a: TextLine, b: TextLine): boolean {
  return a.x === b.x && a.y === b.y && a.font === b.font && a.colour === b.colour && a.backed === b.backed;
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && length < b.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}
