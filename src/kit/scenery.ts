import { Body } from "../core/thing";
import type { Fixed } from "../core/fixed";
import { kind, Nature, STEADY } from "../core/nature";
import { Diagonal } from "../core/collision";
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
export class Segment extends Diagonal implements Lines {
  static override nature = new Nature<Segment>([SCENERY, STEADY]);

  constructor(
    x0: Fixed,
    y0: Fixed,
    x1: Fixed,
    y1: Fixed,
    readonly colour: Colour = "white",
  ) {
    super(x0, y0, x1, y1, LINES);
  }

  get points(): readonly Fixed[] {
    return [0 - this.halfWidth, 0 - this.halfDrop, this.halfWidth, this.halfDrop];
  }
}
