import { backingOf, BLACK, type TextLine, textWidth } from "../ports";
import { type Atlas, type Canvas, drawText } from "./atlas";
import { type Job, NOT_DUE } from "./lane";
import type { Paint } from "./painter";

/** No font's characters are closer together than 4 pixels. */
const NARROWEST_BITS = 2;

/** What the panel shows for one numbered line of text, and what it should show. */
export class Slot implements Job {
  // The part of the panel that the line and its backing cover. Right and bottom are just outside.
  right = 0;
  left = 0;
  top = 0;
  bottom = 0;
  nextShown: Slot | undefined = undefined;
  shown: TextLine | undefined = undefined;
  wanted: TextLine | undefined = undefined;
  due = NOT_DUE;
  next: this | undefined = undefined;

  constructor(readonly number: number) {}
}

/** All the text on the panel. */
export class PanelText {
  /** No text reaches this row, so a rectangle from here down need not ask. In most games that is most of the panel. */
  bottom = 0;
  /** The slots that show something, from the lowest number up. */
  private first: Slot | undefined = undefined;
  private readonly slots: (Slot | undefined)[] = [];

  /** The size is the panel's. */
  constructor(
    private readonly atlas: Atlas,
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** The panel does not change until the slot is sent. */
  write(number: number, line: TextLine | undefined): Slot {
    const slot = (this.slots[number] ??= new Slot(number));
    slot.wanted = line;
    return slot;
  }

  /** Draws what touches the open rectangle, while that has `room` for more masks. Returns the room that is left. */
  draw(canvas: Canvas, left: number, top: number, right: number, bottom: number, room: number): number {
    for (let it = this.first; it; it = it.nextShown) {
      if (it.right <= left || it.left >= right || it.top >= bottom || it.bottom <= top) continue;
      const line = it.shown as TextLine;
      room -= 1 + Math.min(line.text.length, ((right - left) >> NARROWEST_BITS) + 2);
      if (room < 0) break;
      if (line.backed) canvas.fillRectangle(BLACK, it.left, it.top, it.right - it.left, it.bottom - it.top);
      drawText(canvas, this.atlas, line, left, right);
    }
    return room;
  }

  /** When only the text differs, as in a score, the line is painted from its first new character on. */
  send(slot: Slot, paint: Paint): void {
    const { shown: old, left, top, right, bottom } = slot;
    const line = (slot.shown = slot.wanted && this.measure(slot, slot.wanted));
    this.relist(slot);
    if (old && line && linesUp(old, line)) {
      const same = sharedStart(old.text, line.text);
      const from = same > 0 ? Math.max(left, line.x + (same - 1) * line.font.advance + line.font.width) : left;
      const to = Math.max(right, slot.right);
      if (from < to) paint(from, top, to, bottom);
    } else {
      if (old) paint(left, top, right, bottom);
      if (line) paint(slot.left, slot.top, slot.right, slot.bottom);
    }
  }

  /** Gives a slot the box of a line, and returns the line if any of it is on the panel. Text does not wrap. */
  private measure(slot: Slot, line: TextLine): TextLine | undefined {
    const margin = line.backed ? backingOf(line.font) : 0;
    slot.left = Math.max(line.x - margin, 0);
    slot.top = Math.max(line.y - margin, 0);
    slot.right = Math.min(line.x + textWidth(line.text, line.font) + margin, this.width);
    slot.bottom = Math.min(line.y + line.font.height + margin, this.height);
    return slot.left < slot.right && slot.top < slot.bottom ? line : undefined;
  }

  /** Puts a slot into the list or takes it out, as it needs, and works out how far down the text reaches. */
  private relist(slot: Slot): void {
    let before: Slot | undefined;
    let after = this.first;
    for (; after && after.number < slot.number; after = after.nextShown) before = after;
    if (after !== slot) slot.nextShown = after;
    after = slot.shown ? slot : slot.nextShown;
    if (before) before.nextShown = after;
    else this.first = after;
    this.bottom = 0;
    for (let it = this.first; it; it = it.nextShown) if (it.bottom > this.bottom) this.bottom = it.bottom;
  }
}

function linesUp(a: TextLine, b: TextLine): boolean {
  return a.x === b.x && a.y === b.y && a.font === b.font && a.colour === b.colour && a.backed === b.backed;
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && length < b.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}
