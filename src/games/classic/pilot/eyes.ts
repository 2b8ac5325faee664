import { FRACTION_BITS } from "../../../core/fixed";
import type { Cursor } from "../../../core/membership";
import type { Solid } from "../../../core/solid";
import type { Mix } from "../../../core/mix";
import type { Player } from "../../../kit/player";
import { type Blow, SOLID } from "../kinds";
import { SMALLEST_TARGET, TO_SPEED, type Sight } from "./sight";

/** A threat will pass this soon within half as much again as its radius, and this margin, of the ship's centre. */
const THREAT_TICKS = 160;
const THREAT_MARGIN = 18;

// In units squared. Past FAR, a rock is weighed only if it might make the best target.
const FAR = 250 * 250;
const ALREADY_SHOT = 200 * 200;
/** Small things come first, which keeps the field from filling. */
const BULK = 24;

/**
 * Picks a target and watches for a threat, one solid at a time. The target is the one of least effort: the square of
 * its distance, made less if it is ahead or a threat, and more if it is large or a missile is on its way to it.
 */
export class Eyes {
  /** Either may have left the mix since it was seen. */
  target: Solid | undefined = undefined;
  threat: Solid | undefined = undefined;
  private targetEffort = 0;
  private threatEffort = 0;
  private lastShot: Solid | undefined = undefined;
  private readonly solids: Cursor<Solid & Blow>;

  constructor(
    mix: Mix,
    private readonly sight: Sight,
    /** The other player, if there is one. */
    private readonly rival: Player | undefined,
    private readonly truce: number,
  ) {
    this.solids = mix.cursor(SOLID);
  }

  scan(): void {
    if (this.target && !this.target.inMix) {
      // Its pieces are the newest of its class, and may be close.
      this.solids.startClassOf(this.target);
      this.target = undefined;
    }
    const solid = this.solids.next() ?? this.firstOfNextClass();
    if (!solid || solid === this.sight.ship) return;
    const effort = this.sight.locate(solid);
    const remote = effort >> 1 > this.targetEffort && effort > FAR && solid.scores === undefined;
    if (!remote || !this.target || solid === this.target) this.weigh(solid, effort);
  }

  shot(): void {
    this.lastShot = this.target;
    if (this.target !== this.threat) this.targetEffort = (this.targetEffort << 2) + ALREADY_SHOT;
  }

  private weigh(solid: Solid & Blow, effort: number): void {
    const sight = this.sight;
    const radius = solid.radius >> FRACTION_BITS;
    const vx = (solid.vx - sight.ship.vx) >> TO_SPEED;
    const vy = (solid.vy - sight.ship.vy) >> TO_SPEED;
    if (sight.arrives(vx, vy, radius + (radius >> 1) + THREAT_MARGIN, THREAT_TICKS)) {
      effort >>= radius < SMALLEST_TARGET ? 6 : 3;
      if (effort < this.threatEffort || solid === this.threat || !this.threat?.inMix) {
        this.threat = solid;
        this.threatEffort = effort;
      }
    } else {
      if (solid === this.threat) this.threat = undefined;
      effort += radius * radius * BULK;
      if (sight.x * sight.noseX + sight.y * sight.noseY > 0) effort >>= 2;
      if (solid === this.lastShot) effort = (effort << 2) + ALREADY_SHOT;
    }
    if ((effort < this.targetEffort || solid === this.target || !this.target) && radius >= SMALLEST_TARGET) {
      if (solid.scores && solid.age < this.truce) return;
      this.target = solid;
      // Another must be clearly better, or the ship would dither between two.
      this.targetEffort = effort - (effort >> 2);
    }
  }

  /** Passes over its own side, which is the solids that score, unless a rival's are among them. */
  private firstOfNextClass(): (Solid & Blow) | undefined {
    for (let tries = 0; tries < 2; tries++) {
      const solid = this.solids.newestOfNextClass();
      if (!solid) continue;
      if (solid.scores && !(this.rival && (solid.player === this.rival || solid === this.sight.ship))) continue;
      this.solids.startClassOf(solid);
      return this.solids.next();
    }
    return undefined;
  }
}
