import { type Field, shorterWay } from "../../core/field";
import { FRACTION_BITS, type Fixed } from "../../core/fixed";
import type { Solid } from "../../core/solid";

const SPACING_BITS = FRACTION_BITS + 7;
const SPACING: Fixed = 1 << SPACING_BITS;
const FAR = 1 << 30;

/** How many places there are, 128 units apart and as far from the edges. */
export function spotsOn(field: Field): number {
  return ((field.width >> SPACING_BITS) - 1) * ((field.height >> SPACING_BITS) - 1);
}

/** Finds the place with the most room. It tries one a tick, to spread the cost, against where things will end up. */
export class Survey {
  private x = SPACING;
  private y = SPACING;
  private ticksLeft: number;
  /** A squared distance in whole units, less the squared radius, so that a large rock counts as nearer. */
  private room = FAR;
  private bestRoom = 0 - FAR;
  bestX: Fixed = SPACING;
  bestY: Fixed = SPACING;

  constructor(private readonly field: Field) {
    this.ticksLeft = spotsOn(field) - 1;
  }

  notice(solid: Solid): void {
    const { field, ticksLeft } = this;
    const x = shorterWay(solid.x + solid.vx * ticksLeft - this.x, field.width) >> FRACTION_BITS;
    const y = shorterWay(solid.y + solid.vy * ticksLeft - this.y, field.height) >> FRACTION_BITS;
    const radius = solid.radius >> FRACTION_BITS;
    const room = x * x + y * y - radius * radius;
    if (room < this.room) this.room = room;
  }

  /** Returns whether every place has now been tried. */
  moveOn(): boolean {
    if (this.room > this.bestRoom) {
      this.bestRoom = this.room;
      this.bestX = this.x;
      this.bestY = this.y;
    }
    this.room = FAR;
    if ((this.x += SPACING) + SPACING > this.field.width) {
      this.x = SPACING;
      this.y += SPACING;
    }
    return this.ticksLeft-- === 0;
  }
}
