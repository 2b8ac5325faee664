import { PIXEL_BITS } from "../../src/view/scale";
import type { Atlas } from "./atlas";
import { NO_LOOK, PIXEL, Sprite } from "./sprite";

/** Where the two ends of the list stand. */
const FAR = 0x7fff;

/** The sprites as the panel shows them, in order from left to right, so that those near a box are quickly found. */
export class SpriteList {
  /** In the list, where it last changed. Searches start here. */
  cursor: Sprite;
  /** The tick that sprites are to be drawn at. */
  now = 0;
  // Of the panel.
  width = 0;
  height = 0;
  /** No sprite is wider. */
  widest = 0;
  // Two sentinels, so that a walk needs no test for the end.
  readonly head = new Sprite();
  readonly tail = new Sprite();
  private spare: Sprite | undefined = undefined;

  constructor(private readonly atlas: Atlas) {
    this.cursor = this.head;
    this.head.left = 0 - FAR;
    this.tail.left = FAR;
    this.head.next = this.tail;
    this.tail.previous = this.head;
  }

  /** Empties it, for a panel of this size. */
  clear(width: number, height: number): void {
    while (this.head.next !== this.tail) this.remove(this.head.next);
    this.width = width;
    this.height = height;
  }

  /** A sprite for `add`. */
  take(): Sprite {
    const sprite = this.spare ?? new Sprite();
    this.spare = sprite.next === sprite ? undefined : sprite.next;
    return sprite;
  }

  /** Gives it the box that it will have, with nothing drawn there yet. */
  add(sprite: Sprite): void {
    (sprite.next = this.cursor.next).previous = sprite;
    (sprite.previous = this.cursor).next = sprite;
    this.update(sprite);
    sprite.bitmap = undefined;
    sprite.drawnLook = NO_LOOK;
    sprite.lag |= PIXEL;
  }

  /** Takes it to be what is wanted. The caller must then repaint its old box and its new one. */
  update(sprite: Sprite): void {
    sprite.lag &= PIXEL - 1;
    sprite.waited = 0;
    if (sprite.look === NO_LOOK) return this.remove(sprite);
    if (sprite.look !== sprite.drawnLook) this.changeLook(sprite);
    const ticks = (this.now - sprite.since) | 0;
    const left = ((sprite.x + sprite.vx * ticks) >> PIXEL_BITS) + sprite.offsetX;
    const top = ((sprite.y + sprite.vy * ticks) >> PIXEL_BITS) + sprite.offsetY;
    if ((left | top) < 0 || left >= this.width || top >= this.height) return this.wrap(sprite, left, top);
    sprite.right = (sprite.left = left) + sprite.width;
    sprite.bottom = (sprite.top = top) + sprite.height;
    if (left < sprite.previous.left || left > sprite.next.left) reorder(sprite);
    this.cursor = sprite;
  }

  /** `widest` only grows by itself. */
  findWidest(): void {
    let widest = 0;
    for (let sprite = this.head.next, tail = this.tail; sprite !== tail; sprite = sprite.next) {
      if (sprite.width > widest) widest = sprite.width;
    }
    this.widest = widest;
  }

  private changeLook(sprite: Sprite): void {
    this.atlas.read((sprite.drawnLook = sprite.look), sprite);
    if (sprite.width > this.widest) this.widest = sprite.width;
  }

  /** Takes it to the other side. Its path starts afresh, or in a few laps it would outgrow an int32. */
  private wrap(sprite: Sprite, left: number, top: number): void {
    const ticks = (this.now - sprite.since) | 0;
    sprite.x += sprite.vx * ticks + (lap(left, this.width) << PIXEL_BITS);
    sprite.y += sprite.vy * ticks + (lap(top, this.height) << PIXEL_BITS);
    sprite.since = this.now;
    this.update(sprite);
  }

  /** It is kept to be taken again. */
  private remove(sprite: Sprite): void {
    this.cursor = sprite.previous;
    unlink(sprite);
    sprite.look = sprite.drawnLook = NO_LOOK;
    sprite.next = this.spare ?? sprite;
    this.spare = sprite;
  }
}

function lap(place: number, size: number): number {
  return place < 0 ? size : place >= size ? 0 - size : 0;
}

function unlink(sprite: Sprite): void {
  (sprite.previous.next = sprite.next).previous = sprite.previous;
}

function reorder(sprite: Sprite): void {
  const left = sprite.left;
  let before = sprite.previous;
  unlink(sprite);
  while (before.left > left) before = before.previous;
  while (before.next.left < left) before = before.next;
  (sprite.next = before.next).previous = sprite;
  (sprite.previous = before).next = sprite;
}
