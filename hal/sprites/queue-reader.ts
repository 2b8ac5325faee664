import type { Font, TextLine } from "../ports";
import type { Layer } from "./layer";
import {
  LAPS,
  MASK,
  NUMBER_BITS,
  Op,
  OP_BITS,
  POSTED,
  PRESENTED,
  type Queue,
  READ,
  TIMED,
  TIMES,
  VALUE_SHIFT,
} from "./queue";

const OP_MASK = (1 << OP_BITS) - 1;
/** Or 17. */
const TICK_MS = 16;
const NUMBER_MASK = (1 << NUMBER_BITS) - 1;

/** Makes the queue's calls on the layer, on the core that owns the panel. */
export class QueueReader {
  private at = 0;
  private presented = 0;
  private readonly ring: Int32Array;
  private readonly marks: Int32Array;
  /** Of the oldest frame that has had no picture. */
  private due: number | undefined = undefined;
  /** The last frame moved the sprites, so the next probably will. */
  private moving = false;
  private nextDue = 0;
  private readonly fonts: readonly Font[];

  /** `idle` is called when a picture is done and no frame is waiting. */
  constructor(
    queue: Queue,
    private readonly layer: Layer,
    private readonly idle?: (due: number) => void,
  ) {
    this.ring = queue.ring;
    this.marks = queue.marks;
    this.fonts = Object.values(layer.fonts);
  }

  /** Takes what the writer posted. */
  receive(message: number): void {
    const end = message < 0 ? ~message : message;
    if (end !== this.at) {
      this.readTo(end);
      this.marks[READ] = this.at = end;
    }
    // With a newer frame waiting, a picture of this one would only make that late too.
    if (this.isFrameWaiting()) return;
    if (this.due !== undefined) this.paint(this.due);
    else if (message < 0 && this.moving) this.layer.headStart(this.nextDue, this.hasNews);
  }

  /** Another has the panel. The sprites are hidden after that, and a head start would rub them out over its work. */
  pause(): void {
    this.moving = false;
  }

  private isFrameWaiting(): boolean {
    return this.marks[PRESENTED] !== this.presented;
  }

  private readonly hasNews = (): boolean => this.marks[POSTED] !== this.at;

  private readTo(end: number): void {
    const { ring, layer } = this;
    for (let at = this.at, word, number, value; (at & LAPS) !== end;) {
      word = ring[at++ & MASK];
      number = (word >> OP_BITS) & NUMBER_MASK;
      value = word >> VALUE_SHIFT;
      switch (word & OP_MASK) {
        case Op.move:
          word = ring[at++ & MASK];
          layer.move(number, value, word >> 16, (word << 16) >> 16);
          break;
        case Op.present:
          layer.advance(value);
          this.presented = (this.presented + 1) & LAPS;
          this.moving = value > 0;
          word = ring[at++ & MASK];
          this.due ??= word;
          this.nextDue = (word + value * TICK_MS) | 0;
          break;
        case Op.show:
          this.show(number, value, at);
          at += 5;
          break;
        case Op.hide:
          layer.hide(number);
          break;
        case Op.write:
          layer.write(number, value ? this.lineAt(at, value) : undefined);
          if (value) at += 4 + value;
          break;
        case Op.line:
          this.line(number, value, ring[at++ & MASK], ring[at++ & MASK]);
          break;
        case Op.setWrap:
          layer.setWrap(value !== 0);
          break;
        case Op.clear:
          layer.clear();
      }
    }
  }

  private show(sprite: number, look: number, at: number): void {
    const ring = this.ring;
    const x = ring[at & MASK];
    const y = ring[(at + 1) & MASK];
    this.layer.show(sprite, look, x, y, ring[(at + 2) & MASK], ring[(at + 3) & MASK], ring[(at + 4) & MASK]);
  }

  private line(sprite: number, colour: number, from: number, to: number): void {
    this.layer.line(sprite, from >> 16, (from << 16) >> 16, to >> 16, (to << 16) >> 16, colour);
  }

  private lineAt(at: number, length: number): TextLine {
    const ring = this.ring;
    const place = ring[at & MASK];
    let text = "";
    for (let i = 0; i < length; i++) text += String.fromCharCode(ring[(at + 4 + i) & MASK]);
    return {
      text,
      font: this.fonts[ring[(at + 1) & MASK]],
      colour: ring[(at + 2) & MASK],
      x: place >> 16,
      y: (place << 16) >> 16,
      backed: ring[(at + 3) & MASK] !== 0,
    };
  }

  private paint(due: number): void {
    const marks = this.marks;
    const timed = (marks[TIMED] + 1) & (TIMES - 1);
    this.due = undefined;
    marks[TIMED + 1 + timed] = this.layer.paint(due);
    marks[TIMED] = timed;
    if (!this.isFrameWaiting()) this.idle?.(due);
  }
}
