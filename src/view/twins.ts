import type { Painter } from "./painter";
import { PIXEL_BITS, PLACED, type Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";

const SIDES = 1;
const ENDS = 2;

/** Gives a sprite that crosses an edge a twin at the other, and drops one that has left the screen. */
export class Twins {
  private noted: Sprite | undefined = undefined;

  constructor(
    private readonly list: SpriteList,
    private readonly painter: Painter,
  ) {}

  /** Call when its box has moved. A new twin is left waiting to be sent. */
  tend(sprite: Sprite): void {
    const edges = (sprite.edges = this.edgesOf(sprite));
    if (edges === 0) return;
    if (edges & SIDES) this.pair(sprite, sprite.left < 0 ? this.painter.width : 0 - this.painter.width, 0);
    if (edges & ENDS) this.pair(sprite, 0, sprite.top < 0 ? this.painter.height : 0 - this.painter.height);
    if (!this.isOffScreen(sprite)) return;
    let before = sprite.twin;
    while (before.twin !== sprite) before = before.twin;
    before.twin = sprite.twin;
    if (sprite.body) sprite.body.sprite = before;
    this.list.remove(sprite);
  }

  /** Call when a stepper has moved near an edge. The list must not change during a sweep, so the tending waits. */
  note(sprite: Sprite): void {
    const edges = this.edgesOf(sprite);
    if (edges === sprite.edges && (edges === 0 || !this.isOffScreen(sprite))) return;
    sprite.link = this.noted;
    this.noted = sprite;
  }

  tendNoted(): void {
    for (let sprite = this.noted; sprite; sprite = this.noted) {
      const body = sprite.body;
      this.noted = sprite.link;
      this.tend(sprite);
      if (body?.sprite) this.painter.flush(body.sprite);
    }
  }

  private edgesOf(sprite: Sprite): number {
    const sides = (sprite.left | (this.painter.width - sprite.left - sprite.width)) < 0 ? SIDES : 0;
    return (sprite.top | (this.painter.height - sprite.top - sprite.height)) < 0 ? sides | ENDS : sides;
  }

  private isOffScreen(sprite: Sprite): boolean {
    if (sprite.left < 0 ? sprite.left + sprite.width <= 0 : sprite.left >= this.painter.width) return true;
    return sprite.top < 0 ? sprite.top + sprite.height <= 0 : sprite.top >= this.painter.height;
  }

  private pair(sprite: Sprite, across: number, down: number): void {
    const left = sprite.left + across;
    const top = sprite.top + down;
    for (let twin = sprite.twin; twin !== sprite; twin = twin.twin) if (twin.left === left && twin.top === top) return;
    const twin = this.list.take();
    twin.left = left;
    twin.top = top;
    twin.width = sprite.width;
    twin.height = sprite.height;
    twin.x = sprite.x + across;
    twin.y = sprite.y + down;
    twin.bitmap = sprite.bitmap;
    twin.mask = sprite.mask;
    twin.depth = sprite.depth;
    twin.body = sprite.body;
    if ((twin.state = sprite.state < 0 ? sprite.state : ~sprite.state) !== ~PLACED) {
      const ticks = (twin.since = this.list.now) - sprite.since;
      twin.fromX = sprite.fromX + (twin.vx = sprite.vx) * ticks + (across << PIXEL_BITS);
      twin.fromY = sprite.fromY + (twin.vy = sprite.vy) * ticks + (down << PIXEL_BITS);
      twin.insetX = sprite.insetX;
      twin.insetY = sprite.insetY;
    }
    twin.twin = sprite.twin;
    sprite.twin = twin;
    this.list.insert(twin);
    // In a corner it needs a twin of its own.
    if (sprite.edges === (SIDES | ENDS)) this.tend(twin);
    else twin.edges = this.edgesOf(twin);
  }
}
