import { Patience } from "../ports";
import { NOT_DRAWN, PIXEL, type Sprite } from "./sprite";
import { READY_SPRITES, type SpriteList } from "./sprite-list";

const ROCK = Patience.drifter;
const TWO_PIXELS = 2 * PIXEL;

/**
 * Sprites that wait to be sent: those of the array from `first` up to `end`. One that is no longer stale when its turn
 * comes has gone in a neighbour's patch.
 */
export class Rank {
  end = 0;
  readonly sprites = Array.from<Sprite>({ length: READY_SPRITES });
  first = 0;
}

/** The stale sprites, by how soon they must be sent. */
export class Backlog {
  /** Rocks that are one pixel from their places. */
  readonly nearRocks = new Rank();
  /** These cannot wait, or have waited all that they may. */
  readonly urgent = new Rank();
  /** Rocks that are two pixels from their places, or not yet drawn. */
  readonly farRocks = new Rank();
  readonly splats = new Rank();

  constructor(private readonly list: SpriteList) {}

  /** Lets so many ticks go by, and ranks all the stale sprites afresh, from left to right. */
  gather(ticks: number): void {
    const { list, nearRocks, urgent, farRocks, splats } = this;
    nearRocks.first = nearRocks.end = urgent.first = urgent.end = 0;
    farRocks.first = farRocks.end = splats.first = splats.end = 0;
    list.now = (list.now + ticks) | 0;
    for (let it = list.head.next, tail = list.tail; it !== tail; it = it.next) {
      if ((it.lag += it.speed * ticks) >= PIXEL) this.add(it);
    }
  }

  add(it: Sprite): void {
    let rank;
    if (it.waited >= it.patience) rank = this.urgent;
    else if (it.patience !== ROCK) rank = this.splats;
    else if (it.drawnLook === NOT_DRAWN) rank = this.farRocks;
    else rank = it.lag < TWO_PIXELS ? this.nearRocks : it.lag < it.mostLag ? this.farRocks : this.urgent;
    rank.sprites[rank.end++] = it;
  }
}
