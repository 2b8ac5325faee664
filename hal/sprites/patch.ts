import type { Painter } from "./painter";
import { FRESH, type Sprite } from "./sprite";

/** What a rectangle costs before its first pixel, in pixels sent and drawn. */
const RECTANGLE_PIXELS = 800;
/** Keeps what one patch holds within Poco's display list, and its time within a few milliseconds. */
const LONGEST_SIDE = 96;

/**
 * Brings a stale sprite up to date with one rectangle, and with it any stale neighbours that are cheaper sent together.
 * Sprites are sent from left to right, so only those further right are looked at.
 */
export function patch(sprite: Sprite, painter: Painter): void {
  sprite.urgency = FRESH;
  if (sprite.alone) return painter.paintAlone(sprite);
  const left = sprite.left;
  let { top, right, bottom, next: it } = sprite;
  for (; it.left < right; it = it.next) {
    if (it.top >= bottom || it.bottom <= top || it.urgency === FRESH) continue;
    const jointTop = it.top < top ? it.top : top;
    const jointRight = it.right > right ? it.right : right;
    const jointBottom = it.bottom > bottom ? it.bottom : bottom;
    const apart = (right - left) * (bottom - top) + it.width * it.height + RECTANGLE_PIXELS;
    if (!isCheaper(jointRight - left, jointBottom - jointTop, apart)) continue;
    it.urgency = FRESH;
    top = jointTop;
    right = jointRight;
    bottom = jointBottom;
  }
  painter.paint(left, top, right, bottom, it);
}

function isCheaper(width: number, height: number, pixels: number): boolean {
  return width * height < pixels && width <= LONGEST_SIDE && height <= LONGEST_SIDE;
}
