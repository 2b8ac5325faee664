import type { Stick } from "../game/stick";

/** Works the stick no faster than a person could: a button that is let go stays up for four ticks. */
export class Hands {
  /** What was held in each of the last four ticks, a byte for each, the latest lowest. */
  private history = 0;

  constructor(private readonly stick: Stick) {}

  hold(wanted: number): void {
    const { history, stick } = this;
    const held = wanted & (history | ~((history >> 8) | (history >> 16) | (history >> 24)));
    stick.held = held;
    stick.pressed = held & ~history;
    this.history = (history << 8) | held;
  }
}
