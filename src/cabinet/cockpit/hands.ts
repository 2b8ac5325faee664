import type { Stick } from "../../game/stick";

/** Works the stick no faster than a person could: a button that is let go stays up for four ticks. */
export class Hands {
  /** What was held in each of the last four ticks, a byte for each, the latest lowest. */
  private history = 0;

  constructor(private readonly stick: Stick) {}

  /** Returns false once holding the same again would change nothing. */
  hold(wanted: number): boolean {
    const history = this.history;
    const held = (this.stick.held = wanted & (history | ~((history >> 8) | (history >> 16) | (history >> 24))));
    this.stick.pressed = held & ~history;
    return (this.history = (history << 8) | held) !== history;
  }
}
