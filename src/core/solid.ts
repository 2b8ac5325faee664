import { Body } from "./body";
import { FRACTION_BITS, type Fixed } from "./fixed";
import type { Transaction } from "./transaction";

/** The grid's cells are 64 units square. The field's sides are whole numbers of cells, 16 at most. */
export const CELL_BITS = FRACTION_BITS + 6;

/** A corner that no position is near, so that a solid's first drift files it in the grid. */
export const UNFILED: Fixed = 1 << 30;

/** A round body that drifts and can be touched. Its radius and a tick's travel must add up to under 128 units. */
export abstract class Solid extends Body {
  declare vx: Fixed;
  declare vy: Fixed;

  // The grid keeps these. Left and top are the corner of the cell that holds the centre.
  declare left: Fixed;
  declare top: Fixed;
  declare rowBits: number;
  declare nextInColumn: Solid | undefined;
  /** How far from its centre it can have touched anything in the last tick. */
  declare reach: Fixed;

  constructor(x: Fixed, y: Fixed, vx: Fixed, vy: Fixed, radius: Fixed, look: number) {
    super(x, y, radius, look);
    this.vx = vx;
    this.vy = vy;
    this.left = this.top = UNFILED;
    this.rowBits = 0;
    this.nextInColumn = undefined;
    this.reach = 0;
  }

  override get solid(): Solid {
    return this;
  }

  /** Drifts. A subclass changes its velocity before this, and never while touches are being found. */
  override update(_transaction: Transaction): void {
    // The field's edges are edges of cells, so one test serves both the wrap and the grid.
    if ((((this.x += this.vx) - this.left) | ((this.y += this.vy) - this.top)) >> CELL_BITS) {
      this.mix.interactions.moved(this);
    }
  }
}
