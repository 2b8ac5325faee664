import { FRESH, Sprite } from "./sprite";

/** Where the two ends of the list stand. */
const FAR = 0x7fff;

/** The sprites, from left to right by their boxes, so that those near one are quickly found. */
export class SpriteList {
  /** No box is wider. */
  widest = 0;
  // Two sentinels, so that a walk needs no test for the end.
  readonly head = new Sprite();
  readonly tail = new Sprite();
  /** Where one last came or went. A rock's children and its splat belong next to it. */
  latest = this.head;
  private spare: Sprite | undefined = undefined;

  /** The size is the panel's. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.head.left = 0 - FAR;
    this.tail.left = FAR;
    this.head.next = this.tail;
    this.tail.previous = this.head;
  }

  /** Puts a sprite in, to be filled in and placed. */
  add(): Sprite {
    const sprite = this.spare ?? new Sprite();
    this.spare = sprite.nextStale;
    linkAfter(this.latest, sprite);
    return (this.latest = sprite);
  }

  /** Call when one box has changed. */
  place(sprite: Sprite): void {
    while ((sprite.left | sprite.top) < 0 || sprite.left >= this.width || sprite.top >= this.height) {
      sprite.shift(lap(sprite.left, this.width), lap(sprite.top, this.height));
    }
    const left = sprite.left;
    if (sprite.right - left > this.widest) this.widest = sprite.right - left;
    if (left < sprite.previous.left || left > sprite.next.left) reorder(sprite);
  }

  /** Call when many have. Few change places in a tick, so an insertion sort has little to do. */
  placeAll(): void {
    const { head, tail, height } = this;
    for (let it = head.next, furthest = 0 - FAR, next, edge; it !== tail; it = next) {
      next = it.next;
      if ((edge = it.left) < furthest) sink(it);
      else furthest = edge;
      while ((edge = it.top) < 0 || edge >= height) it.shift(0, lap(edge, height));
    }
    while (head.next.left < 0) this.place(head.next);
    while (tail.previous.left >= this.width) this.place(tail.previous);
  }

  /** Takes out those that were hidden and have been wiped, and keeps them to be used again. */
  removeWiped(): void {
    for (let it = this.head.next, tail = this.tail; it !== tail; it = it.next) {
      if (it.bitmap || it.urgency !== FRESH) continue;
      if (it === this.latest) this.latest = it.previous;
      unlink(it);
      it.nextStale = this.spare;
      this.spare = it;
    }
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

/** For when only the sprites before it are sure to be in order. */
function sink(sprite: Sprite): void {
  let before = sprite.previous;
  unlink(sprite);
  while (before.left > sprite.left) before = before.previous;
  linkAfter(before, sprite);
}

function reorder(sprite: Sprite): void {
  let before = sprite.previous;
  const left = sprite.left;
  unlink(sprite);
  while (before.left > left) before = before.previous;
  while (before.next.left < left) before = before.next;
  linkAfter(before, sprite);
}
