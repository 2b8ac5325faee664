import { Body } from "../core/thing";
import { absolute, type Fixed } from "../core/fixed";
import { kind, Nature, STEADY } from "../core/nature";
import { Box } from "../core/collision";
import type { Colour } from "./assets";

/** The `look` of a body that is drawn as lines, and has no baked picture. */
export const LINES = -2;

export interface Lines extends Body {
  /** x, y, x, y and so on, measured from the body's place. */
  readonly points: readonly Fixed[];
  readonly colour: Colour;
}

const SCENERY = kind<Lines>("scenery");

/** A run of straight lines of any length, which nothing touches. While it stands it costs nothing. */
export class Scenery extends Body implements Lines {
  static override nature = new Nature<Scenery>([SCENERY, STEADY]);

  constructor(
    readonly points: readonly Fixed[],
    readonly colour: Colour = "white",
  ) {
    super(0, 0, 0, LINES);
  }
}

/** A straight line of any length, which is drawn and can be touched. */
export class Segment extends Box implements Lines {
  static override nature = new Nature<Segment>([SCENERY, STEADY]);
  declare readonly halfDrop: Fixed;

  constructor(
    x0: Fixed,
    y0: Fixed,
    x1: Fixed,
    y1: Fixed,
    readonly colour: Colour = "white",
  ) {
    super((x0 + x1) >> 1, (y0 + y1) >> 1, absolute(x1 - x0), absolute(y1 - y0), LINES);
    this.halfDrop = x1 > x0 === y1 > y0 ? this.halfHeight : 0 - this.halfHeight;
  }

  get points(): readonly Fixed[] {
    return [0 - this.halfWidth, 0 - this.halfDrop, this.halfWidth, this.halfDrop];
  }
}
