import type { Stick } from "../../../kit/player";

const EVERY_BYTE = 0x01010101;

/** Works the stick no faster than a person could: a button that is let go stays up for four ticks. */
export class Hands {
  /** What was held in each of the last four ticks, a byte for each, the latest lowest. */
  private history = 0;

  constructor(private readonly stick: Stick) {}

  hold(wanted: number): void {
    const history = this.history;
    if (history === wanted * EVERY_BYTE) return;
    const held = wanted & (history | ~((history >> 8) | (history >> 16) | (history >> 24)));
    this.stick.held = held;
    this.stick.pressed = held & ~history;
    this.history = (history << 8) | held;
  }
}
