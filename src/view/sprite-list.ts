import { Sprite } from "./sprite";

const FAR = 0x7fff;

/** Everything on the screen but text, sorted by the left of its box. */
export class SpriteList {
  // Two sentinels, so that a walk needs no test for the end.
  readonly head = new Sprite();
  readonly tail = new Sprite();
  /** The drift that is being shown. */
  now = 0;
  /** No box that has been placed or swept in this frame is wider. */
  widest = 0;
  /** Where the last one came or went. A rock's children and its splat belong next to it. */
  finger = this.head;
  private spare: Sprite | undefined = undefined;

  constructor() {
    const { head, tail } = this;
    head.left = 0 - FAR;
    tail.left = FAR;
    head.next = tail;
    tail.previous = head;
  }

  /** A sprite that is not in the list. */
  take(): Sprite {
    const sprite = this.spare ?? new Sprite();
    this.spare = sprite.link;
    return sprite;
  }

  insert(sprite: Sprite): void {
    const twice = sprite.left + sprite.left;
    const last = this.tail.previous;
    this.link(sprite, twice < this.finger.left ? this.head : twice > this.finger.left + last.left ? last : this.finger);
    this.finger = sprite;
  }

  /** Keeps it to be taken again. */
  remove(sprite: Sprite): void {
    (sprite.previous.next = sprite.next).previous = sprite.previous;
    if (this.finger === sprite) this.finger = sprite.previous;
    sprite.body = undefined;
    sprite.link = this.spare;
    this.spare = sprite;
  }

  /** Call when its left has changed. */
  sort(sprite: Sprite): void {
    if (sprite.left >= sprite.previous.left) if (sprite.left <= sprite.next.left) return;
    (sprite.previous.next = sprite.next).previous = sprite.previous;
    this.link(sprite, sprite.previous);
  }

  /** The same, when only the sprites before it are sure to be in order. */
  sink(sprite: Sprite): void {
    let before = sprite.previous;
    (before.next = sprite.next).previous = before;
    while (before.left > sprite.left) before = before.previous;
    (sprite.next = before.next).previous = sprite;
    (sprite.previous = before).next = sprite;
  }

  /** Puts it in its place, which is looked for from `near`. */
  private link(sprite: Sprite, near: Sprite): void {
    const left = sprite.left;
    while (near.left > left) near = near.previous;
    for (near = near.next; near.left < left;) near = near.next;
    (sprite.previous = near.previous).next = sprite;
    (sprite.next = near).previous = sprite;
  }
}
