import { collide } from "./collision";
import { type Field, wrap } from "./field";
import { FRACTION_BITS, type Fixed } from "./fixed";
import { CELL_BITS, type Solid, UNFILED } from "./solid";
import type { Touches } from "./touches";

/** A solid's reach is worked out once a cell, so it leaves room to speed up by this much before the next. */
const SPEED_UP: Fixed = 2 << FRACTION_BITS;

/** The bit of row 0. The bits on either side of the field's rows stand for the rows across the wrap. */
const FIRST_ROW_BIT = 7;

class Column {
  first: Solid | undefined = undefined;
  /** The last column's neighbour is the first. */
  east: Column = this;
}

/** The broad phase: solids are listed by column, and carry their row as a bit. */
export class Grid {
  private readonly columns = Array.of<Column>();
  /** The greatest reach of any solid so far. */
  private margin: Fixed = 0;

  constructor(
    private readonly field: Field,
    private readonly touches: Touches,
  ) {
    const { columns } = this;
    const count = field.width >> CELL_BITS;
    for (let i = 0; i < count; i++) columns[i] = new Column();
    for (let i = 0; i < count; i++) columns[i].east = columns[wrap(i + 1, count)];
  }

  /** Wraps the solid and lists it where it now is. */
  file(solid: Solid): void {
    const { width, height } = this.field;
    const { left, top, vx, vy } = solid;
    if ((solid.y - top) >> CELL_BITS) {
      const row = (solid.y = wrap(solid.y, height)) >> CELL_BITS;
      const bit = 1 << (row + FIRST_ROW_BIT);
      const rows = height >> CELL_BITS;
      solid.top = row << CELL_BITS;
      solid.rowBits = bit | (bit << rows) | (bit >> rows);
    }
    if ((solid.x - left) >> CELL_BITS) {
      if (left !== UNFILED) this.unlist(solid);
      const index = (solid.x = wrap(solid.x, width)) >> CELL_BITS;
      const column = this.columns[index];
      solid.left = index << CELL_BITS;
      solid.nextInColumn = column.first;
      column.first = solid;
    }
    const across = vx < 0 ? 0 - vx : vx;
    const down = vy < 0 ? 0 - vy : vy;
    const reach = (solid.reach = solid.radius + (across > down ? across : down) + SPEED_UP);
    if (reach > this.margin) this.margin = reach;
  }

  remove(solid: Solid): void {
    if (solid.left !== UNFILED) this.unlist(solid);
    solid.left = solid.top = UNFILED;
    solid.nextInColumn = undefined;
  }

  /** Notes each solid that the seeker touches, for both of them. Of two seekers, the older does this. */
  seek(seeker: Solid): void {
    const { y, reach } = seeker;
    const range = reach + this.margin;
    const rows =
      (2 << (((y + range) >> CELL_BITS) + FIRST_ROW_BIT)) - (1 << (((y - range) >> CELL_BITS) + FIRST_ROW_BIT));
    let { x } = seeker;
    if (x < range) x += this.field.width;
    let index = (x - range) >> CELL_BITS;
    const last = (x + range) >> CELL_BITS;
    for (let column = this.columns[index]; index <= last; column = column.east, index++) {
      for (let other = column.first; other; other = other.nextInColumn) {
        if (!(other.rowBits & rows) || other === seeker) continue;
        // Measured from the column's edge, so that the columns past the wrap need no special case.
        const distance = other.x - other.left + (index << CELL_BITS) - x;
        if ((distance < 0 ? 0 - distance : distance) > reach + other.reach) continue;
        if (other.birth < seeker.birth && other.roster?.seeks) continue;
        if (!collide(seeker, other, this.field)) continue;
        this.touches.add(seeker, other);
        this.touches.add(other, seeker);
      }
    }
  }

  private unlist(solid: Solid): void {
    const column = this.columns[solid.left >> CELL_BITS];
    let before = column.first;
    if (before === solid) column.first = solid.nextInColumn;
    else {
      while (before && before.nextInColumn !== solid) before = before.nextInColumn;
      if (before) before.nextInColumn = solid.nextInColumn;
    }
  }
}
