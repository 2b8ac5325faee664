import type { Captions } from "./captions";
import { BLACK } from "./colours";
import { Damage } from "./damage";
import { leap } from "./leap";
import { type Painter, RECTANGLE_PIXELS } from "./painter";
import { ERASED, PIXEL_BITS, PLACED, STEPS_ACROSS, STEPS_DOWN, type Sprite } from "./sprite";
import { FAR, ROW_BITS, type SpriteList } from "./sprite-list";
import { WIDEST_STEPPER } from "./stepper";

/**
 * One pass over the sprites from left to right, which finds overlaps, steps the steppers and sends what has changed.
 * Each sprite is compared only with those that start within its width.
 */
export class Sweep {
  /** Counts the sweeps. A sprite that is stamped with it needs no clearing afterwards. */
  private stamp = 0;
  private readonly damage: Damage;

  constructor(
    private readonly list: SpriteList,
    private readonly painter: Painter,
    private readonly captions: Captions,
  ) {
    this.damage = new Damage(painter);
  }

  /** Call first in a frame, with the drift that it is to show. */
  prepare(now: number): void {
    const ticks = now - this.list.now;
    this.list.now = now;
    if (ticks > 1) leap(this.list, this.damage);
  }

  run(): void {
    const list = this.list;
    this.stamp = (this.stamp + 1) & 0xfffffff;
    this.stampAcrossSides();
    this.pass();
    while (list.head.next.left < 0) list.place(list.head.next);
    while (list.tail.previous.left >= list.width) list.place(list.tail.previous);
    if (this.damage.first) this.damage.send();
  }

  /** The last sprites may hang over the right edge, and so lie on the first. Sharing a band will do here. */
  private stampAcrossSides(): void {
    const list = this.list;
    const end = list.width - list.widest;
    let other: Sprite, right: number;
    for (let sprite = list.tail; (sprite = sprite.previous).left > end;) {
      if ((right = sprite.left + sprite.width - list.width) <= 0) continue;
      for (other = list.head; (other = other.next).left < right;) {
        if (other.rows & sprite.rows) other.crowdedIn = sprite.crowdedIn = this.stamp;
      }
    }
  }

  /** This loop is a third of a busy frame, which is why it has so much written out in it. */
  private pass(): void {
    const list = this.list;
    const now = list.now;
    const painter = this.painter;
    const canvas = painter.canvas;
    const stamp = this.stamp;
    const screenWidth = list.width;
    const screenHeight = list.height;
    const clearTop = this.captions.clearTop;
    const clearBottom = this.captions.clearBottom;
    let widest = WIDEST_STEPPER;
    let furthest = 0 - FAR;
    // Declared out here, since XS charges 70 instructions for each declaration that it passes.
    let next: Sprite, other: Sprite, state: number, ticks: number, x: number, y: number, rows: number;
    let left: number, top: number, right: number, height: number;
    for (let sprite = list.head.next; (x = left = sprite.left) < FAR; sprite = next) {
      if ((other = next = sprite.next).left < (right = left + sprite.width)) {
        rows = sprite.rows;
        do {
          if (other.rows & rows) {
            if ((y = other.top - sprite.top) < 0) y += screenHeight;
            if (y < sprite.height || y + other.height > screenHeight) other.crowdedIn = sprite.crowdedIn = stamp;
          }
        } while ((other = other.next).left < right);
      }

      step: {
        if ((state = sprite.state) === STEPS_ACROSS) {
          if ((x = (sprite.fromX + sprite.vx * (ticks = now - sprite.since)) >> PIXEL_BITS) === left) break step;
          top = sprite.top;
          y = (sprite.fromY + sprite.vy * ticks) >> PIXEL_BITS;
        } else if (state === STEPS_DOWN) {
          y = (sprite.fromY + sprite.vy * (ticks = now - sprite.since)) >> PIXEL_BITS;
          if (y === (top = sprite.top)) break step;
          x = (sprite.fromX + sprite.vx * ticks) >> PIXEL_BITS;
        } else {
          if (right - left > widest) widest = right - left;
          if (state === PLACED) break step;
          if (this.sendWaiting(sprite)) break step;
          continue;
        }
        sprite.left = x;
        sprite.top = y;
        height = sprite.height;
        if (sprite.crowdedIn === stamp) this.damage.add(left, top, right, top + height, sprite);
        else if (((screenWidth - right) | (top - clearTop) | (clearBottom - top - height)) < 0) {
          painter.sendAlone(left, top, right, top + height, sprite, x + sprite.insetX, y + sprite.insetY);
        } else {
          if ((painter.credit -= (right -= left) * height + RECTANGLE_PIXELS) < 0) painter.sample(right * height);
          canvas.begin(left, top, right, height);
          canvas.drawMonochrome(sprite.bitmap, sprite.mask.colour, BLACK, x + sprite.insetX, y + sprite.insetY);
          canvas.end();
        }
        if ((y ^ top) >> ROW_BITS) list.findRows(sprite);
      }

      if (x < furthest) list.sink(sprite);
      else furthest = x;
    }
    list.widest = widest;
  }

  /** For a box that is new, has been moved or is to be erased. Returns whether its sprite stays. */
  private sendWaiting(sprite: Sprite): boolean {
    const left = sprite.left;
    const top = sprite.top;
    const right = left + sprite.width;
    const bottom = top + sprite.height;
    const stays = (sprite.state = ~sprite.state) !== ERASED;
    if (sprite.crowdedIn === this.stamp) this.damage.add(left, top, right, bottom, stays ? sprite : sprite.previous);
    else this.painter.sendAlone(left, top, right, bottom, sprite, left + sprite.insetX, top + sprite.insetY);
    if (!stays) this.list.remove(sprite);
    return stays;
  }
}
