import type { Input } from "../../hal/ports";
import { LEFT, RIGHT } from "./buttons";

/** Ticks. */
const FIRST_REPEAT = 30;
const NEXT_REPEAT = 7;

/** Turns left and right into steps through a list: one a press, and more while the button is held. */
export class Repeater {
  /** Ticks until the next repeat, or 0 if the press began before this was listening. */
  private wait = 0;

  /** -1 for left, 1 for right, or 0. */
  step(input: Input): number {
    const pressed = input.pressed & (LEFT | RIGHT);
    if (pressed !== 0) {
      this.wait = FIRST_REPEAT;
      return direction(pressed);
    }
    const held = direction(input.held & (LEFT | RIGHT));
    if (held === 0) this.wait = 0;
    if (this.wait === 0 || --this.wait > 0) return 0;
    this.wait = NEXT_REPEAT;
    return held;
  }
}

function direction(buttons: number): number {
  return buttons === LEFT ? -1 : buttons === RIGHT ? 1 : 0;
}
