import type { Field } from "./field";
import { FRACTION_BITS, type Fixed } from "./fixed";
import type { Roster } from "./roster";
import type { Solid } from "./solid";

/** How far a solid that is not steady may be from its track. A power of two. */
export const STRAY: Fixed = 8 << FRACTION_BITS;
/** Covers the rounding in `collide`. */
const SLACK: Fixed = 1 << (FRACTION_BITS - 2);

/** The straight line that a solid is expected to follow, from drift `since` to drift `due`. */
export class Track {
  // A bit for each 32-unit lane of the field that it crosses.
  declare columns: number;
  declare rows: number;
  /** The next of its class. */
  declare next: Track | undefined;
  declare x: Fixed;
  declare y: Fixed;
  declare vx: Fixed;
  declare vy: Fixed;
  declare since: number;
  declare due: number;
  /** The next that is due in the same drift. */
  declare nextDue: Track | undefined;
  /** The solid's radius, with room to stray if it is not steady. */
  declare readonly reach: Fixed;
  declare readonly solid: Solid;
  declare readonly steady: boolean;
  declare readonly roster: Roster;

  constructor(solid: Solid, roster: Roster, now: number) {
    this.columns = 0;
    this.next = roster.tracks;
    this.x = solid.x;
    this.y = solid.y;
    this.vx = solid.vx;
    this.vy = solid.vy;
    this.since = now;
    this.solid = solid;
    this.steady = roster.nature.steady;
    this.reach = solid.radius + (this.steady ? SLACK : STRAY + SLACK);
    this.roster = roster;
  }

  /** Puts the solid where the line is. */
  locate(now: number, field: Field): void {
    let at = this.x + this.vx * (now -= this.since);
    this.solid.x = at < 0 ? at + field.width : at < field.width ? at : at - field.width;
    at = this.y + this.vy * now;
    this.solid.y = at < 0 ? at + field.height : at < field.height ? at : at - field.height;
  }
}
