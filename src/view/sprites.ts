import type { Bitmap } from "../../hal/ports";
import type { Mask } from "./mask";
import { AWKWARD, CHANGED, Sprite } from "./sprite";

/** Enough for a full screen with its splats and its edges. More are made if ever they are needed. */
const POOLED = 56;
/** Further than this in pixels is a jump, whose two ends are sent apart. */
const LONGEST_STEP = 16;
const FAR = 0x7fff;

/** Everything on the screen but text, sorted by the left of its box, which is also the order of painting. */
export class Sprites {
  // Two sentinels, so that a walk needs no test for the end.
  readonly head = new Sprite();
  readonly tail = new Sprite();
  /** Gone, but still to be erased. */
  erasing: Sprite | undefined = undefined;
  width = 0;
  height = 0;
  private pool: Sprite | undefined = undefined;
  /** Where the last one came or went. A rock's children and its splat belong next to it. */
  private finger = this.head;

  constructor(private readonly sheets: readonly Bitmap[]) {
    const { head, tail } = this;
    head.left = head.right = 0 - FAR;
    tail.left = tail.right = FAR;
    head.next = tail;
    tail.previous = head;
    for (let i = 0; i < POOLED; i++) this.recycle(new Sprite());
  }

  /** A sprite that is not yet on the screen. */
  take(): Sprite {
    const sprite = this.pool ?? new Sprite();
    this.pool = sprite.link;
    sprite.link = undefined;
    return sprite;
  }

  /** Shows the mask at a place, and on the other side of any edge that it crosses. */
  show(sprite: Sprite, mask: Mask, x: number, y: number): void {
    this.showColumn(sprite, mask, x, y);
    const shift = x < 0 ? this.width : x + mask.width > this.width ? 0 - this.width : 0;
    if (shift) this.showColumn((sprite.across ??= this.take()), mask, x + shift, y);
    else if (sprite.across) sprite.across = this.erase(sprite.across);
  }

  /** Takes the sprite and its copies off the screen. Returns nothing, for the caller to store in its place. */
  erase(sprite: Sprite): undefined {
    sprite.across &&= this.erase(sprite.across);
    sprite.down &&= this.erase(sprite.down);
    sprite.body = undefined;
    if (!sprite.mask) return this.recycle(sprite);
    sprite.mask = undefined;
    sprite.marks = CHANGED | AWKWARD;
    sprite.link = this.erasing;
    this.erasing = this.finger = sprite;
  }

  /** Call once all that was erased has been sent. */
  forgetErased(): void {
    for (let sprite = this.erasing; sprite; sprite = this.erasing) {
      this.erasing = sprite.link;
      unlink(sprite);
      if (this.finger === sprite) this.finger = sprite.previous;
      this.recycle(sprite);
    }
  }

  /** Moves a sprite whose left has changed to its place in the order. */
  sort(sprite: Sprite): void {
    unlink(sprite);
    insertNear(sprite, sprite.previous);
  }

  private showColumn(sprite: Sprite, mask: Mask, x: number, y: number): void {
    this.put(sprite, mask, x, y);
    const shift = y < 0 ? this.height : y + mask.height > this.height ? 0 - this.height : 0;
    if (shift) this.put((sprite.down ??= this.take()), mask, x, y + shift);
    else if (sprite.down) sprite.down = this.erase(sprite.down);
  }

  private put(sprite: Sprite, mask: Mask, x: number, y: number): void {
    const { mask: old, x: oldX, y: oldY } = sprite;
    let left = x;
    let top = y;
    let right = x + mask.width;
    let bottom = y + mask.height;
    const stepped = old && ((x - oldX + LONGEST_STEP) | (y - oldY + LONGEST_STEP)) >> 5 === 0;
    if (stepped) {
      if (oldX < left) left = oldX;
      if (oldY < top) top = oldY;
      if (oldX + old.width > right) right = oldX + old.width;
      if (oldY + old.height > bottom) bottom = oldY + old.height;
    } else if (old) this.leaveBehind(sprite);
    sprite.left = left;
    sprite.top = top;
    sprite.right = right;
    sprite.bottom = bottom;
    sprite.x = x;
    sprite.y = y;
    sprite.marks = CHANGED | AWKWARD;
    if (mask !== old) {
      sprite.mask = mask;
      sprite.bitmap = this.sheets[mask.sheet];
    }
    if (!stepped) {
      insertNear(sprite, this.nearest(left));
      this.finger = sprite;
    } else if (left < sprite.previous.left || left > sprite.next.left) this.sort(sprite);
  }

  /** Hands a jumping sprite's place in the order to one that will erase it. */
  private leaveBehind(sprite: Sprite): void {
    const eraser = this.take();
    eraser.left = sprite.left;
    eraser.top = sprite.top;
    eraser.right = sprite.right;
    eraser.bottom = sprite.bottom;
    eraser.mask = sprite.mask;
    unlink(sprite);
    insertNear(eraser, sprite.previous);
    this.erase(eraser);
  }

  /** The best of three places from which to look for `left`. */
  private nearest(left: number): Sprite {
    const { finger } = this;
    const from = finger === this.head ? 0 : finger.left;
    return left + left < from ? this.head : left + left > from + this.width ? this.tail.previous : finger;
  }

  private recycle(sprite: Sprite): undefined {
    sprite.link = this.pool;
    sprite.look = -1;
    this.pool = sprite;
  }
}

function unlink({ previous, next }: Sprite): void {
  previous.next = next;
  next.previous = previous;
}

function insertNear(sprite: Sprite, before: Sprite): void {
  const { left } = sprite;
  while (before.left > left) before = before.previous;
  let after = before.next;
  for (; after.left < left; after = after.next) before = after;
  sprite.previous = before;
  sprite.next = after;
  before.next = after.previous = sprite;
}
