import { type Input, LEFT, RIGHT, type Wiring } from "../../hal/ports";
import { divide } from "../core/fixed";

/** Ticks. */
const FIRST_REPEAT = 30;
const NEXT_REPEAT = 7;
const STEPS_A_TURN = 24;
/** The counts from one click to the next of a small knob, which should be one step. */
const FEWEST_COUNTS = 4;

/** How far a spinner turns for one step through a list. */
export function countsAStep(countsPerTurn: number): number {
  const counts = divide(countsPerTurn, STEPS_A_TURN);
  return counts > FEWEST_COUNTS ? counts : FEWEST_COUNTS;
}

/** Turns left, right and a spinner into steps through a list: one a press, and more while the button is held. */
export class Repeater {
  /** Ticks until the next repeat, or 0 if the press began before this was listening. */
  private wait = 0;
  /** The spinner's counts since its last step. */
  private counts = 0;
  private readonly countsAStep: number;

  constructor({ countsPerTurn = 0 }: Wiring) {
    this.countsAStep = countsAStep(countsPerTurn);
  }

  /** Steps to the right, or to the left if negative. */
  step(input: Input): number {
    return this.pressedStep(input) + (input.spin && this.spunSteps(input.spin));
  }

  private pressedStep(input: Input): number {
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

  private spunSteps(spin: number): number {
    const counts = this.counts + spin;
    const steps = counts < 0 ? 0 - divide(0 - counts, this.countsAStep) : divide(counts, this.countsAStep);
    this.counts = counts - steps * this.countsAStep;
    return steps;
  }
}

function direction(buttons: number): number {
  return buttons === LEFT ? -1 : buttons === RIGHT ? 1 : 0;
}
