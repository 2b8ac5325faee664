import { Backlog, type Rank } from "./backlog";
import type { Captions } from "./captions";
import type { Deadline } from "./deadline";
import { findOverlaps } from "./overlaps";
import { type Paint, painter } from "./painter";
import { patcher } from "./patcher";
import { PIXEL, type Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";
import { stepper } from "./stepper";
import type { Canvas } from "./surface";

/** Rows in each strip of a whole redraw. No strip then holds more than Poco's display list can. */
const STRIP = 32;
/** In one plan of this many, the list finds its widest sprite again. A power of two. */
const TIDY_PLANS = 16;
/** What a patch costs besides its own pixels. */
const PATCH_PIXELS = 512;
/** What a head start leaves of the deadline, for the changes that the rules have yet to make. */
const RULES_PIXELS = 4096;
/**
 * What each sprite takes from a picture's room. Two thirds is its share of the next plan, which must be made before
 * the next frame can start on time. The rest is for a crowded screen's many hits, whose cost is not known in advance.
 */
const PLAN_PIXELS = 96;

/** Sends what is stale, the most urgent first, and leaves out what may wait once time is short. */
export class Picture {
  private readonly step: (sprite: Sprite) => boolean;
  private readonly patch: (sprite: Sprite) => void;
  private readonly paint: Paint;
  private plans = 0;
  readonly backlog: Backlog;

  constructor(
    canvas: Canvas,
    private readonly list: SpriteList,
    private readonly captions: Captions,
    private readonly deadline: Deadline,
  ) {
    this.paint = painter(canvas, list, captions);
    this.patch = patcher(list, this.paint);
    this.step = stepper(canvas, list, captions);
    this.backlog = new Backlog(list);
  }

  /** Works out what is stale, after so many more ticks. It sends nothing. */
  plan(ticks: number): void {
    if ((this.plans = (this.plans + 1) & (TIDY_PLANS - 1)) === 0) this.list.findWidest();
    if (ticks > 0) findOverlaps(this.list);
    this.backlog.gather(ticks);
  }

  /** Sends what it can without keeping the rest of the frame waiting. `finish` must follow. */
  begin(): void {
    const backlog = this.backlog;
    this.sendAll(backlog.urgent);
    const reserve = this.list.count * PLAN_PIXELS + RULES_PIXELS;
    if (this.sendWhatFits(backlog.farRocks, reserve)) this.sendWhatFits(backlog.nearRocks, reserve);
  }

  finish(): void {
    const { urgent, farRocks, nearRocks, splats } = this.backlog;
    const reserve = this.list.count * PLAN_PIXELS;
    this.sendAll(urgent);
    if (!this.sendWhatFits(farRocks, reserve)) leaveOut(farRocks);
    if (!this.sendWhatFits(nearRocks, reserve)) leaveOut(nearRocks);
    if (this.captions.stale) this.captions.catchUp(this.paint, this.deadline, reserve);
    if (!this.sendWhatFits(splats, reserve)) leaveOut(splats);
  }

  /** Sends the whole panel, as it is believed to be. */
  redraw(): void {
    const { width, height } = this.list;
    for (let top = 0; top < height; top += STRIP)
      this.paint(0, top, width, top + STRIP < height ? top + STRIP : height);
  }

  private sendAll(rank: Rank): void {
    const { sprites, end } = rank;
    for (let at = rank.first, { step, patch } = this, it; at < end; at++) {
      if ((it = sprites[at]).lag >= PIXEL && !(it.alone && step(it))) patch(it);
    }
    rank.first = end;
  }

  /**
   * Says whether all of them did. It looks at the clock again only when a bus of half the speed would have used the
   * room that it last found.
   */
  private sendWhatFits(rank: Rank, reserve: number): boolean {
    const { sprites, end } = rank;
    let at = rank.first;
    for (let { step, patch } = this, room = 0, it, cost; at < end; at++) {
      if ((it = sprites[at]).lag < PIXEL) continue;
      cost = it.width * it.height;
      if (cost >= room && cost >= (room = this.deadline.room() - reserve)) break;
      room -= 2 * (cost + PATCH_PIXELS);
      if (!(it.alone && step(it))) patch(it);
    }
    return (rank.first = at) === end;
  }
}

function leaveOut({ sprites, first, end }: Rank): void {
  for (let at = first, it; at < end; at++) if ((it = sprites[at]).lag >= PIXEL) it.waited++;
}
