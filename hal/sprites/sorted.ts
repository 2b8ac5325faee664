import type { Sprite } from "./sprite";

/** The ends of the list are further out than any sprite can be. */
const FAR = 1 << 20;

/**
 * The sprites that are on the panel, in a list from left to right. So those that may touch a sprite are its neighbours,
 * and a sprite that moves a little seldom changes its place.
 */
export class SortedSprites {
  /** No sprite is wider than this, so a search need reach no further. */
  widest = 0;
  // No sprite hangs further than this over the right edge or the bottom one, to show at the other side.
  overRight = 0;
  overBottom = 0;
  /** What hangs over an edge of the panel shows at the other side. Otherwise it is cut off. */
  wraps = true;
  readonly start = { left: 0 - FAR } as Sprite;
  readonly end = { left: FAR, before: this.start } as Sprite;

  /** The size is the panel's. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.start.after = this.end;
  }

  /** Call when a sprite's box has changed. One that has left a panel that wraps comes round to the other side. */
  place(it: Sprite): void {
    if (it.width > this.widest) this.widest = it.width;
    if ((it.left | it.top | (this.width - it.left - it.width) | (this.height - it.top - it.height)) < 0) this.wrap(it);
    if (it.before === it || it.before.left > it.left || it.after.left < it.left) this.sort(it);
  }

  /** Moves a sprite to its place in the list, which it need not be in yet. */
  sort(it: Sprite): void {
    const left = it.left;
    let before = it.before === it ? this.start : it.before;
    this.remove(it);
    while (before.left > left) before = before.before;
    while (before.after.left < left) before = before.after;
    (it.after = before.after).before = it;
    (it.before = before).after = it;
  }

  remove(it: Sprite): void {
    (it.before.after = it.after).before = it.before;
    it.before = it.after = it;
  }

  /** Shortens the searches, if the sprites that made them long have gone. */
  measure(): void {
    this.widest = this.overRight = this.overBottom = 0;
    for (let it = this.start.after; it !== this.end; it = it.after) this.place(it);
  }

  private wrap(it: Sprite): void {
    if (!this.wraps) return;
    const width = this.width;
    const height = this.height;
    while (it.left < 0 || it.left >= width) it.left += it.left < 0 ? width : 0 - width;
    while (it.top < 0 || it.top >= height) it.top += it.top < 0 ? height : 0 - height;
    if (it.left + it.width - width > this.overRight) this.overRight = it.left + it.width - width;
    if (it.top + it.height - height > this.overBottom) this.overBottom = it.top + it.height - height;
  }
}
