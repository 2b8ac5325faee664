import { Diary, LONGEST_WAIT } from "./diary";
import type { Field } from "./field";
import { FRACTION_BITS, type Fixed } from "./fixed";
import type { Roster } from "./roster";
import type { Solid } from "./solid";
import type { Suspects } from "./suspects";
import { Track } from "./track";
import { fewestTicks, mostTicks } from "./travel";

/** The field's sides are whole numbers of lanes, 32 at most. */
const LANE_BITS = FRACTION_BITS + 5;
/** Two tracks of this length cannot meet by more than one way round the field. */
const LONGEST_TRACK: Fixed = 256 << FRACTION_BITS;

/** The broad phase. It works out in advance when two solids could touch, so that in most ticks it looks at none. */
export class Forecast {
  now = 0;
  private readonly diary = new Diary();

  constructor(
    private readonly field: Field,
    private readonly suspects: Suspects,
  ) {}

  /** Its first forecast waits for its first drift, since the tick of its birth is already a busy one. */
  add(solid: Solid, roster: Roster): void {
    const track = new Track(solid, roster, this.now);
    solid.track = roster.tracks = track;
    this.diary.book(track, this.now + 1);
  }

  remove(track: Track): void {
    this.diary.cancel(track);
    let before = track.roster.tracks;
    if (before === track) track.roster.tracks = track.next;
    else {
      while (before && before.next !== track) before = before.next;
      if (before) before.next = track.next;
    }
    track.solid.track = undefined;
  }

  renewDue(): void {
    for (let track; (track = this.diary.firstDue(this.now));) this.renew(track);
  }

  /** Lays the track from where its solid is now, and compares it with those of the classes that it can touch. */
  renew(track: Track): void {
    const now = this.now;
    this.diary.cancel(track);
    if (track.steady) track.locate(now, this.field);
    const solid = track.solid;
    const vx = (track.vx = solid.vx);
    const vy = (track.vy = solid.vy);
    track.x = solid.x;
    track.y = solid.y;
    track.since = now;
    let wait = vx < 0 ? 0 - vx : vx;
    if (vy > wait || vy + wait < 0) wait = vy < 0 ? 0 - vy : vy;
    if ((wait = fewestTicks(LONGEST_TRACK, wait)) > LONGEST_WAIT) wait = LONGEST_WAIT;
    // Those that were born together fall due apart.
    this.diary.book(track, now + (wait -= solid.birth & 7));

    const columns = lanesOf(track.x - vx, track.x + vx * wait, track.reach, this.field.width);
    const rows = (track.rows = lanesOf(track.y - vy, track.y + vy * wait, track.reach, this.field.height));
    track.columns = 0;
    let other: Track | undefined;
    for (let partner = track.roster.partners; partner; partner = partner.next) {
      for (other = partner.roster.tracks; other; other = other.next) {
        if (other.columns & columns) if (other.rows & rows) this.compare(track, other);
      }
    }
    track.columns = columns;
  }

  /** Two squares overlap when they do along both axes. Time starts with the last drift, whose path counts. */
  private compare(track: Track, other: Track): void {
    const ahead = (track.due < other.due ? track.due : other.due) - track.since;
    const behind = track.since - other.since;
    const reach = track.reach + other.reach;

    // Seen from the track, and mirrored if need be so that the other moves forwards. Of its images across the wrap,
    // only the first that is not already past can be met.
    let vy = other.vy - track.vy;
    let y = other.y + other.vy * behind - track.y;
    if (vy < 0) {
      vy = 0 - vy;
      y = 0 - y;
    }
    let side = this.field.height;
    while (y - vy >= reach) y -= side;
    while (y - vy + side < reach) y += side;
    if (y + vy * ahead + reach <= 0) return;

    let vx = other.vx - track.vx;
    let x = other.x + other.vx * behind - track.x;
    if (vx < 0) {
      vx = 0 - vx;
      x = 0 - x;
    }
    side = this.field.width;
    while (x - vx >= reach) x -= side;
    while (x - vx + side < reach) x += side;
    if (x + vx * ahead + reach <= 0) return;

    let from = x + reach < 0 ? fewestTicks(0 - x - reach, vx) : 0;
    let until = y + reach < 0 ? fewestTicks(0 - y - reach, vy) : 0;
    if (until > from) from = until;
    until = ahead;
    if (x + vx * until > reach) until = mostTicks(reach + vx - x, vx) - 1;
    if (until > ahead) until = ahead;
    if (y + vy * until > reach) until = mostTicks(reach + vy - y, vy) - 1;
    if (from <= until)
      this.suspects.add(track.solid, other.solid, track.since + from, track.since + (until < ahead ? until : ahead));
  }
}

/** The lanes between two places and `reach` beyond them, across the wrap. */
function lanesOf(from: Fixed, to: Fixed, reach: Fixed, side: Fixed): number {
  let first = ((from < to ? from : to) - reach) >> LANE_BITS;
  const run = (2 << ((((from < to ? to : from) + reach) >> LANE_BITS) - first)) - 1;
  side >>= LANE_BITS;
  if (first < 0) first += side;
  // Any bits past the last lane stand for the first ones, which are set too.
  return (run << first) | ((run >> 1) >> (side - first - 1));
}
