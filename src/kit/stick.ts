import type { Angle } from "../core/angle";

/** The controls of a ship for one tick. Buttons are bits. A player and the demo pilot work the same ones. */
export class Stick {
  held = 0;
  /** Went down in this tick. */
  pressed = 0;
  /** How far a spinner has turned the ship in this tick, clockwise. */
  spin: Angle = 0;
}
