import { FRACTION_BITS, type Fixed } from "../fixed";
import type { Solid } from "../solid";

/** The straight line that a solid is expected to follow, from where it was in drift `since`. A steady one is its own. */
export interface Track {
  readonly x: Fixed;
  readonly y: Fixed;
  readonly vx: Fixed;
  readonly vy: Fixed;
  /** Undefined for a steady solid that stands still. */
  readonly since: number | undefined;
  /** No part of the solid will be further from the line. */
  readonly radius: Fixed;
}

/** The index keeps its notes on the solid itself, which takes 5 KB less on a full screen than an object for each. */
export interface Tracked extends Solid {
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

/** The most drifts that a track lasts. One less than a power of two. */
export const LONGEST_WAIT = 63;
