import { BANDS, type Bands } from "./bands";
import { PIXEL_BITS, PLACED, Sprite } from "./sprite";

/** Where the ends of the list stand. */
export const FAR = 0x7fff;
/** A box keeps its `rows` for as long as its top differs in no more than this many low bits. */
export const ROW_BITS = 3;
const ROW_SLACK = (1 << ROW_BITS) - 1;
/** Made ahead, so that the frame in which a wave arrives need make none. */
const READY_SPRITES = 24;

/** Everything on the screen but text, sorted by the left of its box. The screen wraps, as the field does. */
export class SpriteList {
  // Of the screen.
  width = 0;
  height = 0;
  // Two sentinels, so that a walk needs no test for the end.
  readonly head = new Sprite();
  readonly tail = new Sprite();
  /** The drift that is being shown. */
  now = 0;
  /** No box is wider. */
  widest = 0;
  /** Where the last one came or went. A rock's children and its splat belong next to it. */
  finger = this.head;
  bands!: Bands;
  private spare = this.tail;

  constructor() {
    this.head.left = 0 - FAR;
    this.tail.left = FAR;
    this.head.next = this.tail;
    this.tail.previous = this.head;
    for (let made = 0; made < READY_SPRITES; made++) this.remove(new Sprite());
  }

  /** Empties it, for a screen of this size. */
  reset(width: number, height: number): void {
    while (this.head.next !== this.tail) this.remove(this.head.next);
    this.width = width;
    this.height = height;
    this.bands = BANDS[height];
  }

  /** A sprite that is not in the list until it has been placed. */
  take(): Sprite {
    let sprite = this.spare;
    if (sprite === this.tail) sprite = new Sprite();
    else this.spare = sprite.next;
    return (sprite.next = sprite.previous = sprite);
  }

  /** Keeps it to be taken again. */
  remove(sprite: Sprite): void {
    (sprite.previous.next = sprite.next).previous = sprite.previous;
    if (this.finger === sprite) this.finger = sprite.previous;
    sprite.next = this.spare;
    this.spare = sprite;
  }

  /** Call when its box is new or has changed. */
  place(sprite: Sprite): void {
    let left = sprite.left;
    if (sprite.width > this.widest) this.widest = sprite.width;
    this.findRows(sprite);
    let near = sprite.previous;
    if (left < 0 || left >= this.width) {
      near = left < 0 ? this.tail.previous : this.head;
      this.lap(sprite, left < 0 ? this.width : 0 - this.width, 0);
      left = sprite.left;
    } else if (near === sprite) {
      near = this.finger;
      this.finger = sprite;
    } else if (left >= near.left) if (left <= sprite.next.left) return;
    if (near === sprite) near = sprite.previous;
    (sprite.previous.next = sprite.next).previous = sprite.previous;
    while (near.left > left) near = near.previous;
    while ((near = near.next).left < left);
    (sprite.previous = near.previous).next = sprite;
    (sprite.next = near).previous = sprite;
  }

  /** Call when only its top has changed. */
  findRows(sprite: Sprite): void {
    let top = sprite.top;
    if (top < 0 || top >= this.height) {
      this.lap(sprite, 0, top < 0 ? this.height : 0 - this.height);
      top = sprite.top;
    }
    sprite.rows = this.bands.before[top & ~ROW_SLACK] ^ this.bands.through[(top | ROW_SLACK) + sprite.height];
  }

  /** Moves it back to its place, when only the sprites before it are sure to be in order. */
  sink(sprite: Sprite): void {
    let before = sprite.previous;
    (before.next = sprite.next).previous = before;
    while (before.left > sprite.left) before = before.previous;
    (sprite.next = before.next).previous = sprite;
    (sprite.previous = before).next = sprite;
  }

  /** Takes it to the other side. A stepper's line starts afresh, or in a few laps it would outgrow an int32. */
  private lap(sprite: Sprite, across: number, down: number): void {
    sprite.left += across;
    sprite.top += down;
    if (sprite.state === ~PLACED) return;
    const ticks = this.now - sprite.since;
    sprite.fromX += sprite.vx * ticks + (across << PIXEL_BITS);
    sprite.fromY += sprite.vy * ticks + (down << PIXEL_BITS);
    sprite.since = this.now;
  }
}
