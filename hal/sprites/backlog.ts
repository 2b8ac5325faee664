import { FRESH, type Sprite, SPLAT, URGENT } from "./sprite";
import type { SpriteList } from "./sprite-list";

/** The stale sprites, in a chain for each urgency. Each runs from left to right, through `nextStale`. */
export class Backlog {
  readonly chains: (Sprite | undefined)[] = Array.from({ length: URGENT + 1 });

  constructor(private readonly list: SpriteList) {}

  /** Makes the chains afresh. */
  gather(): void {
    const { chains, list } = this;
    for (let urgency = SPLAT; urgency <= URGENT; urgency++) chains[urgency] = undefined;
    for (let it = list.tail.previous, head = list.head, urgency; it !== head; it = it.previous) {
      if ((urgency = it.urgency) === FRESH) continue;
      it.nextStale = chains[urgency];
      chains[urgency] = it;
    }
  }

  /** Counts a picture against each that has been left out of it. One whose patience has run out is urgent in the next. */
  age(): void {
    for (let it = this.list.head.next, tail = this.list.tail; it !== tail; it = it.next) {
      if (it.urgency === FRESH || ++it.waited < it.patience) continue;
      it.urgency = URGENT;
      it.waited = 0;
    }
  }
}
