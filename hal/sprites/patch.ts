import type { Painter } from "./painter";
import { type Box, PIXEL, type Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";

/** What a rectangle costs before its first pixel, in pixels sent and drawn. */
const RECTANGLE_PIXELS = 600;
/** Keeps what one patch holds within Poco's display list, and its time within a few milliseconds. */
const LONGEST_SIDE = 96;

/** The rectangle that brings a stale sprite up to date, and with it any neighbours that are cheaper sent together. */
export class Patch implements Box {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  constructor(
    private readonly list: SpriteList,
    private readonly painter: Painter,
  ) {}

  send(first: Sprite): void {
    this.left = first.left;
    this.top = first.top;
    this.right = first.right;
    this.bottom = first.bottom;
    this.update(first);
    for (let neighbour; (neighbour = this.findNeighbour()); this.update(neighbour)) this.growOver(neighbour);
    this.painter.paint(this.left, this.top, this.right, this.bottom);
  }

  /** The patch holds its old box. After a jump, or a step across an edge, the new one is sent by itself. */
  private update(sprite: Sprite): void {
    const { left, top } = sprite;
    this.list.update(sprite);
    const across = sprite.left - left;
    const down = sprite.top - top;
    if (across * across + down * down < RECTANGLE_PIXELS) this.growOver(sprite);
    else this.painter.paint(sprite.left, sprite.top, sprite.right, sprite.bottom);
  }

  /** Stale sprites are sent from left to right, so only those further right are looked at. */
  private findNeighbour(): Sprite | undefined {
    const right = this.right;
    for (let it = this.list.cursor.next; it.left <= right; it = it.next) {
      if (it.top <= this.bottom) if (it.bottom >= this.top) if (it.lag >= PIXEL && this.isWorthJoining(it)) return it;
    }
    return undefined;
  }

  private isWorthJoining(box: Box): boolean {
    const { left, top, right, bottom } = this;
    const width = (box.right > right ? box.right : right) - (box.left < left ? box.left : left);
    const height = (box.bottom > bottom ? box.bottom : bottom) - (box.top < top ? box.top : top);
    const apart = (right - left) * (bottom - top) + (box.right - box.left) * (box.bottom - box.top) + RECTANGLE_PIXELS;
    return width * height < apart && width <= LONGEST_SIDE && height <= LONGEST_SIDE;
  }

  private growOver(box: Box): void {
    if (box.left < this.left) this.left = box.left;
    if (box.top < this.top) this.top = box.top;
    if (box.right > this.right) this.right = box.right;
    if (box.bottom > this.bottom) this.bottom = box.bottom;
  }
}
