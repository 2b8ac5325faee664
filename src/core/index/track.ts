import { FRACTION_BITS, type Fixed } from "../fixed";
import type { Solid } from "../solid";

/** The straight line that a solid is expected to follow, from where it was in drift `since`. A steady one is its own. */
export interface Track {
  readonly x: Fixed;
  readonly y: Fixed;
  readonly vx: Fixed;
  readonly vy: Fixed;
  readonly since: number;
  /** No part of the solid will be further from the line. */
  readonly radius: Fixed;
}

/** The index keeps its notes on the solid itself, which takes 5 KB less on a full screen than an object for each. */
export interface Tracked extends Solid {
  since: number;
  /** Of one that is not steady. */
  guessedTrack: GuessedTrack | undefined;
  // A bit for each 32-unit lane of the field that its track crosses.
  trackColumns: number;
  trackRows: number;
  /** The drift in which its track runs out. */
  trackEnd: number;
  /** The next steady solid whose track runs out in the same drift. */
  nextTrackEnd: Tracked | undefined;
}

export const TRACK_FIELDS = Object.freeze(["trackColumns", "trackRows", "trackEnd"]);

/** How far a solid that is not steady may be from its track. A power of two. */
export const STRAY: Fixed = 8 << FRACTION_BITS;

/** The track of a solid that is not steady: where it would go, if it kept on as it was going. */
export class GuessedTrack implements Track {
  declare x: Fixed;
  declare y: Fixed;
  declare vx: Fixed;
  declare vy: Fixed;
  declare since: number;
  declare readonly radius: Fixed;

  constructor(solid: Solid, now: number) {
    this.lay(solid, now);
    this.radius = solid.radius + STRAY;
  }

  lay(solid: Solid, now: number): void {
    this.x = solid.x;
    this.y = solid.y;
    this.vx = solid.vx;
    this.vy = solid.vy;
    this.since = now;
  }
}

const SLOTS = 64;
/** In drifts. */
export const LONGEST_WAIT = SLOTS - 1;

/** The steady solids, by the drift in which their tracks run out. It is a ring with a slot for each drift. */
export class TrackEnds {
  readonly slots = Array.of<Tracked | undefined>();

  constructor() {
    for (let slot = 0; slot < SLOTS; slot++) this.slots[slot] = undefined;
  }

  add(solid: Tracked): void {
    const slot = solid.trackEnd & LONGEST_WAIT;
    solid.nextTrackEnd = this.slots[slot];
    this.slots[slot] = solid;
  }

  remove(solid: Tracked): void {
    const slot = solid.trackEnd & LONGEST_WAIT;
    let before = this.slots[slot];
    if (before === solid) this.slots[slot] = solid.nextTrackEnd;
    else {
      while (before && before.nextTrackEnd !== solid) before = before.nextTrackEnd;
      if (before) before.nextTrackEnd = solid.nextTrackEnd;
    }
    solid.nextTrackEnd = undefined;
  }

  /** Empties a drift's slot. `nextTrackEnd` leads through what was in it. */
  take(now: number): Tracked | undefined {
    const first = this.slots[(now &= LONGEST_WAIT)];
    this.slots[now] = undefined;
    return first;
  }
}
