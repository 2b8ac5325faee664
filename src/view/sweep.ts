import type { Captions } from "./captions";
import { BLACK } from "./colours";
import { Leap } from "./leap";
import { PIXELS_A_SAMPLE, type Painter, RECTANGLE_PIXELS } from "./painter";
import { PIXEL_BITS, PLACED, STEPS_ACROSS, STEPS_DOWN, type Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";
import { WIDEST_STEPPER, stepPicture } from "./stepper";
import type { Twins } from "./twins";

/**
 * One pass over the sprites from left to right, which finds overlaps, steps the steppers and sends what has changed.
 * Each sprite is compared only with those that start within its width.
 */
export class Sweep {
  /** Counts the sweeps. A sprite that is stamped with it needs no clearing afterwards. */
  private stamp = 0;
  private readonly leap: Leap;

  constructor(
    private readonly list: SpriteList,
    private readonly twins: Twins,
    private readonly painter: Painter,
    private readonly captions: Captions,
  ) {
    this.leap = new Leap(list, twins);
  }

  /** Call first in a frame, with the drift that it is to show. */
  prepare(now: number): void {
    const ticks = now - this.list.now;
    this.list.now = now;
    if (ticks > 1) this.leap.stretch();
  }

  /** This loop is a third of a busy frame, which is why it has so much written out in it. */
  run(): void {
    const list = this.list;
    const tail = list.tail;
    const now = list.now;
    const painter = this.painter;
    const canvas = painter.canvas;
    const screenWidth = painter.width;
    const clearTop = this.captions.clearTop;
    const clearBottom = this.captions.clearBottom;
    const stamp = (this.stamp = (this.stamp + 1) & 0xfffffff);
    list.widest = WIDEST_STEPPER;
    let furthest = list.head.left;
    // Declared out here, since XS charges 70 instructions for each declaration that it passes.
    let next: Sprite, other: Sprite, state: number, x: number, y: number;
    let left: number, top: number, right: number, bottom: number;
    for (let sprite = list.head.next; sprite !== tail; sprite = next) {
      right = (x = left = sprite.left) + sprite.width;
      bottom = (top = sprite.top) + sprite.height;
      for (other = next = sprite.next; other.left < right; other = other.next) {
        if (other.top < bottom) if (other.top + other.height > top) other.crowdedIn = sprite.crowdedIn = stamp;
      }

      step: {
        if ((state = sprite.state) === STEPS_ACROSS) {
          if ((x = (sprite.fromX + sprite.vx * (now - sprite.since)) >> PIXEL_BITS) === left) break step;
          y = (sprite.fromY + sprite.vy * (now - sprite.since)) >> PIXEL_BITS;
        } else if (state === STEPS_DOWN) {
          if ((y = (sprite.fromY + sprite.vy * (now - sprite.since)) >> PIXEL_BITS) === top) break step;
          x = (sprite.fromX + sprite.vx * (now - sprite.since)) >> PIXEL_BITS;
        } else {
          if (right - left > list.widest) list.widest = right - left;
          if (state === PLACED) break step;
          sprite.state = ~state;
          if (sprite.crowdedIn === stamp) this.sendCrowded(sprite, left, top, right, bottom);
          else painter.send(left, top, right, bottom, sprite, true);
          break step;
        }
        sprite.x = (sprite.left = x) + sprite.insetX;
        sprite.y = (sprite.top = y) + sprite.insetY;
        if ((left | (screenWidth - right) | (top - clearTop) | (clearBottom - bottom)) < 0) {
          this.twins.note(sprite);
          if (sprite.crowdedIn === stamp) this.sendCrowded(sprite, left, top, right, bottom);
          else painter.send(left, top, right, bottom, sprite, true);
        } else if (sprite.crowdedIn === stamp) this.sendCrowded(sprite, left, top, right, bottom);
        else if (sprite.bitmap) {
          if ((painter.credit -= (right -= left) * (bottom -= top) + RECTANGLE_PIXELS) < 0)
            painter.sample(right * bottom);
          canvas.begin(left, top, right, bottom);
          canvas.drawMonochrome(sprite.bitmap, sprite.mask.colour, BLACK, sprite.x, sprite.y);
          canvas.end();
        }
      }

      if (x < furthest) list.sink(sprite);
      else furthest = x;
    }
    if (this.leap.first) this.leap.relax();
    this.twins.tendNoted();
  }

  /** Takes in each later box that has to be sent too, if adding it costs less than sending it alone. */
  private sendCrowded(sprite: Sprite, left: number, top: number, right: number, bottom: number): void {
    if (sprite.mergedIn === this.stamp) return;
    let newTop: number, newRight: number, newBottom: number, pixels: number;
    for (let other = sprite.next; other.left < right; other = other.next) {
      if ((newTop = other.top) >= bottom) continue;
      if ((newBottom = newTop + other.height) <= top) continue;
      if (other.state === PLACED || other.mergedIn === this.stamp) continue;
      if (top < newTop) newTop = top;
      if (bottom > newBottom) newBottom = bottom;
      if ((newRight = other.left + other.width) < right) newRight = right;
      if ((pixels = (newRight - left) * (newBottom - newTop)) > PIXELS_A_SAMPLE) continue;
      if (pixels - (right - left) * (bottom - top) - other.width * other.height > RECTANGLE_PIXELS) continue;
      if (other.state > 0 && !stepPicture(other, this.list.now)) continue;
      other.mergedIn = other.crowdedIn = this.stamp;
      top = newTop;
      right = newRight;
      bottom = newBottom;
    }
    this.painter.send(left, top, right, bottom, sprite, false);
  }
}
