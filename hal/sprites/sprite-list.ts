import { PIXEL_BITS } from "../ports";
import type { Atlas } from "./atlas";
import { HIDDEN, NOT_DRAWN, PIXEL, Sprite } from "./sprite";

/** Where the two ends of the list stand. */
const FAR = 0x7fff;
/** Made ahead, since making one takes 0.2 ms and births come in the busiest frames. */
export const READY_SPRITES = 40;

/** The sprites as the panel shows them, from left to right by their boxes, so that those near one are quickly found. */
export class SpriteList {
  /** Where in the list it last changed. Searches start here. */
  cursor: Sprite;
  /** The tick that sprites are to be drawn at. */
  now = 0;
  // Of the panel.
  width = 0;
  height = 0;
  /** No box is wider. */
  widest = 0;
  count = 0;
  // At the last look, no box hung over the right or the bottom by more.
  overRight = 0;
  overBottom = 0;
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
    for (let made = 0; made < READY_SPRITES; made++) this.keep(new Sprite());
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
  add(it: Sprite): void {
    linkAfter(this.cursor, it);
    this.count++;
    this.changeLook(it);
    this.update(it);
    it.drawnLook = NOT_DRAWN;
    it.alone = false;
    it.lag |= PIXEL;
  }

  /** Takes it to be what is wanted, for the caller to send. */
  update(it: Sprite): void {
    it.lag &= PIXEL - 1;
    it.waited = 0;
    if (it.look !== it.drawnLook) {
      if (it.look === HIDDEN) return this.remove(it);
      this.changeLook(it);
    }
    const ticks = (this.now - it.since) | 0;
    const left = (it.left = ((it.pathX + it.vx * ticks) >> PIXEL_BITS) + it.boxX);
    const top = (it.top = ((it.pathY + it.vy * ticks) >> PIXEL_BITS) + it.boxY);
    if ((left | top) < 0 || left >= this.width || top >= this.height) return this.wrap(it, ticks);
    it.right = left + it.boxWidth;
    it.bottom = top + it.boxHeight;
    if (left < it.previous.left || left > it.next.left) reorder(it);
    this.cursor = it;
  }

  /** `widest` only grows by itself. */
  findWidest(): void {
    let widest = 0;
    for (let it = this.head.next, tail = this.tail; it !== tail; it = it.next) {
      if (it.boxWidth > widest) widest = it.boxWidth;
    }
    this.widest = widest;
  }

  private changeLook(it: Sprite): void {
    // One that drifts keeps the look that it was added with.
    if (!it.speed || !it.width) it.wearLook(this.atlas);
    it.drawnLook = it.look;
    if (it.boxWidth > this.widest) this.widest = it.boxWidth;
  }

  /** Takes it to the other side. Its path starts afresh, or in a few laps it would outgrow an int32. */
  private wrap(it: Sprite, ticks: number): void {
    it.pathX += it.vx * ticks + (lap(it.left, this.width) << PIXEL_BITS);
    it.pathY += it.vy * ticks + (lap(it.top, this.height) << PIXEL_BITS);
    it.since = this.now;
    this.update(it);
  }

  private remove(it: Sprite): void {
    this.cursor = it.previous;
    this.count--;
    unlink(it);
    this.keep(it);
  }

  private keep(it: Sprite): void {
    it.next = this.spare ?? it;
    this.spare = it;
  }
}

/** What brings a place one lap nearer to the panel. */
function lap(place: number, size: number): number {
  return place < 0 ? size : place >= size ? 0 - size : 0;
}

function unlink(sprite: Sprite): void {
  (sprite.previous.next = sprite.next).previous = sprite.previous;
}

function linkAfter(before: Sprite, sprite: Sprite): void {
  (sprite.next = before.next).previous = sprite;
  (sprite.previous = before).next = sprite;
}

/** For one that has passed a neighbour. */
export function reorder(sprite: Sprite): void {
  const left = sprite.left;
  let before = sprite.previous;
  unlink(sprite);
  while (before.left > left) before = before.previous;
  while (before.next.left < left) before = before.next;
  linkAfter(before, sprite);
}
