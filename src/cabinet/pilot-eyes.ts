import { RATIO_BITS, type Ratio } from "../core/fixed";
import type { Roster } from "../core/roster";
import type { Solid } from "../core/solid";
import type { Game } from "../game/game";
import { type Blow, SOLID } from "../game/kinds";
import type { Track } from "./pilot-track";

/** Nothing with a smaller radius is worth a shot. */
export const SMALLEST_TARGET = 4;

/** A threat is a solid that will pass this near to the ship's centre, this soon. */
const THREAT_MARGIN = 24;
const THREAT_TICKS = 100;

// The target is the solid with the least effort: its distance in units, adjusted by these.
const THREAT_BONUS = 300;
const SAUCER_BONUS = 150;
const LOYALTY = 40;
const ALREADY_SHOT = 200;
const NONE = 1 << 20;

/** Picks a target and watches for a threat. A look at every solid would cost a third of a frame, so it takes turns. */
export class Eyes {
  target: Solid | undefined = undefined;
  threat: Solid | undefined = undefined;
  private targetEffort = NONE;
  private threatDistance = NONE;
  private lastShot: Solid | undefined = undefined;
  private next: (Solid & Blow) | undefined = undefined;
  private roster = 0;
  private readonly rosters: readonly Roster[];

  constructor(
    game: Game,
    private readonly track: Track,
  ) {
    this.rosters = game.mix.register.census(SOLID).rosters;
  }

  /** Weighs the next solid, or moves on to the next class of them. The ship and its missiles are those that score. */
  glance(noseX: Ratio, noseY: Ratio): void {
    let solid = this.next;
    if (!solid?.roster) {
      const { rosters } = this;
      solid = rosters[(this.roster = (this.roster + 1) % rosters.length)].newest?.solid;
      if (!solid || solid.scores) return;
    }
    this.next = solid.nextAlike;
    this.weigh(solid, noseX, noseY);
  }

  /** A missile is on its way to the target, so another may do better. */
  shot(): void {
    this.lastShot = this.target;
    if (this.target !== this.threat) this.targetEffort += ALREADY_SHOT;
  }

  private weigh(solid: Solid & Blow, noseX: Ratio, noseY: Ratio): void {
    const { track, target, threat } = this;
    track.follow(solid);
    const { x, y, radius } = track;
    let effort = (x < 0 ? 0 - x : x) + (y < 0 ? 0 - y : y);
    if (track.comesWithin(THREAT_MARGIN, THREAT_TICKS)) {
      // A missile is as urgent as a rock at a quarter of its distance.
      const distance = radius < SMALLEST_TARGET ? effort >> 2 : effort - radius;
      if (distance < this.threatDistance || solid === threat || !threat?.roster) {
        this.threat = solid;
        this.threatDistance = distance;
      }
      effort -= THREAT_BONUS;
    } else {
      if (solid === threat) this.threat = undefined;
      effort -= (x * noseX + y * noseY) >> (RATIO_BITS + 1); // What is ahead needs less turning.
      if (solid === this.lastShot) effort += ALREADY_SHOT;
      if (solid.scores === false) effort -= SAUCER_BONUS;
    }
    if (radius >= SMALLEST_TARGET && (effort < this.targetEffort || solid === target || !target?.roster)) {
      this.target = solid;
      this.targetEffort = effort - LOYALTY;
    }
  }
}
