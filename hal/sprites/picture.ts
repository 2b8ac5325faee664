import { Backlog } from "./backlog";
import type { Captions } from "./captions";
import type { Deadline } from "./deadline";
import { Painter } from "./painter";
import { patch } from "./patch";
import { FRESH, ONE_OUT, SPLAT, type Sprite, TWO_OUT, URGENT } from "./sprite";
import type { SpriteList } from "./sprite-list";
import type { Canvas } from "./surface";

/** Rows in each strip of a whole redraw. No strip then holds more than Poco's display list can. */
const STRIP = 32;

/** Sends what is stale, the most urgent first, and leaves out what may wait once time is short. */
export class Picture {
  private readonly painter: Painter;
  private readonly backlog: Backlog;
  private anyLeftOut = false;

  constructor(
    canvas: Canvas,
    private readonly list: SpriteList,
    private readonly captions: Captions,
    private readonly deadline: Deadline,
  ) {
    this.painter = new Painter(canvas, list, captions);
    this.backlog = new Backlog(list);
  }

  /** Returns whether any sprite was left out. */
  send(): boolean {
    const { backlog, captions } = this;
    const chains = backlog.chains;
    this.anyLeftOut = false;
    backlog.gather();
    this.sendAll(chains[URGENT]);
    this.sendWhatFits(chains[TWO_OUT]);
    this.sendWhatFits(chains[ONE_OUT]);
    if (captions.stale) captions.catchUp(this.painter, this.deadline);
    this.sendWhatFits(chains[SPLAT]);
    if (this.anyLeftOut) this.finishTorn();
    return this.anyLeftOut;
  }

  /** Sends stale sprites from left to right, for as long as there is time and nothing says stop. `send` must follow. */
  sendUntil(mustStop: () => boolean): void {
    for (let it = this.list.head.next, { tail } = this.list, painter = this.painter; it !== tail; it = it.next) {
      if (it.urgency === FRESH) continue;
      if (mustStop() || !this.deadline.allows(0)) return;
      patch(it, painter);
    }
  }

  /** Sends the whole panel. */
  redraw(): void {
    const { width, height, head, tail } = this.list;
    for (let it = head.next; it !== tail; it = it.next) it.urgency = FRESH;
    for (let top = 0; top < height; top += STRIP) {
      this.painter.paint(0, top, width, top + STRIP < height ? top + STRIP : height);
    }
  }

  // In both of these, a sprite that is fresh by now has gone in a neighbour's patch.
  private sendAll(it: Sprite | undefined): void {
    for (const painter = this.painter; it; it = it.nextStale) if (it.urgency !== FRESH) patch(it, painter);
  }

  private sendWhatFits(it: Sprite | undefined): void {
    for (const { painter, deadline } = this; it; it = it.nextStale) {
      if (it.urgency === FRESH) continue;
      if (deadline.allows(it.width * it.height)) patch(it, painter);
      else this.anyLeftOut = true;
    }
  }

  /** One that was left out, but partly drawn in another's patch, has become urgent. */
  private finishTorn(): void {
    const backlog = this.backlog;
    for (backlog.gather(); backlog.chains[URGENT]; backlog.gather()) this.sendAll(backlog.chains[URGENT]);
    backlog.age();
  }
}
