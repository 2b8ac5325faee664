import { Patience } from "../../src/view/patience";
import { PIXEL, type Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";

/** A rock with less lag than this is within 2 pixels of its place on both axes. */
const TOO_FAR = 2 * PIXEL;

/** The stale sprites, by how soon they must be sent. Each chain runs from left to right, through `nextStale`. */
export class Backlog {
  /** These cannot wait, or have waited all that they may. */
  urgent: Sprite | undefined = undefined;
  rocks: Sprite | undefined = undefined;
  splats: Sprite | undefined = undefined;

  constructor(private readonly list: SpriteList) {}

  /** Lets so many ticks go by, and makes the chains afresh. */
  gather(ticks: number): void {
    const list = this.list;
    let urgent: Sprite | undefined, rocks: Sprite | undefined, splats: Sprite | undefined;
    list.now = (list.now + ticks) | 0;
    for (let it = list.tail.previous, head = list.head; it !== head; it = it.previous) {
      if ((it.lag += it.speed * ticks) < PIXEL) continue;
      if (it.waited >= it.patience || (it.lag >= TOO_FAR && it.bitmap)) {
        it.nextStale = urgent;
        urgent = it;
      } else if (it.patience === Patience.rock) {
        it.nextStale = rocks;
        rocks = it;
      } else {
        it.nextStale = splats;
        splats = it;
      }
    }
    this.urgent = urgent;
    this.rocks = rocks;
    this.splats = splats;
  }
}
