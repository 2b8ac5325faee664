import { countsAStep } from "../../../../src/cabinet/controls";
import { element } from "../dom";

/** How fast a key turns it: 260° a second, as fast as a button turns the ship. */
const TURNS_A_MS = 260 / 360 / 1000;
/** The least that a tap of a key turns it for. */
const TAP_MS = 20;
/** In a list, a key that is held steps again after so long, and then so often. */
const FIRST_REPEAT_MS = 500;
const NEXT_REPEAT_MS = 120;
/** One click of a mouse's wheel scrolls about 100 pixels, and turns it 15°. */
const TURNS_A_PIXEL = 1 / 24 / 100;

/** A spinner's knob. A thumb or the mouse drags it round, the wheel turns it, and so do left and right. */
export class Spinner {
  readonly element = element("span", "spinner", element("span", "knob"));
  private readonly holders = new Map<string, number>();
  // The counts that have not been taken yet, with their fractions.
  private spin = 0;
  private listSpin = 0;
  private shown = 0;
  private takenAt: number | undefined;
  private heldMs = 0;

  constructor(private readonly countsPerTurn: number) {
    const knob = this.element;
    let angle = 0;
    knob.onpointerdown = (event) => {
      knob.setPointerCapture(event.pointerId);
      angle = this.angleOf(event);
    };
    knob.onpointermove = (event) => {
      if (!knob.hasPointerCapture(event.pointerId)) return;
      const moved = this.angleOf(event) - angle;
      angle += moved;
      this.turn((moved - Math.round(moved)) * countsPerTurn);
    };
  }

  /** The mouse's wheel turns it while the pointer is over `area`. */
  followWheel(area: HTMLElement): void {
    area.addEventListener("wheel", (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      this.turn(event.deltaY * TURNS_A_PIXEL * this.countsPerTurn);
    });
  }

  /** From now on `holder` turns it clockwise with 1, the other way with -1, or not at all with 0. */
  hold(holder: string, direction: number): void {
    if (direction === (this.holders.get(holder) ?? 0)) return;
    this.holders.set(holder, direction);
    this.heldMs = 0;
    this.turn(direction * this.countsIn(TAP_MS), direction * countsAStep(this.countsPerTurn));
  }

  letGo(): void {
    this.holders.clear();
  }

  /** Forgets what has not been taken, so that `take` can start again on another clock. */
  reset(): void {
    this.spin = this.listSpin = 0;
    this.takenAt = undefined;
  }

  /** The counts since the last call: for play, and for a list, where a tap of a key is one row. `now` is in ms. */
  take(now: number): [spin: number, listSpin: number] {
    const direction = Math.sign([...this.holders.values()].reduce((sum, it) => sum + it, 0));
    const ms = now - (this.takenAt ?? now);
    this.takenAt = now;
    const repeats = (this.heldMs += ms) >= FIRST_REPEAT_MS;
    if (repeats) this.heldMs -= NEXT_REPEAT_MS;
    this.turn(direction * this.countsIn(ms), repeats ? direction * countsAStep(this.countsPerTurn) : 0);
    const [spin, listSpin] = [Math.round(this.spin), Math.round(this.listSpin)];
    this.turn(-spin, -listSpin);
    this.show(this.shown + spin);
    return [spin, listSpin];
  }

  show(counts: number): void {
    this.shown = counts;
    this.element.style.setProperty("--angle", `${counts / this.countsPerTurn}turn`);
  }

  private turn(spin: number, listSpin = spin): void {
    this.spin += spin;
    this.listSpin += listSpin;
  }

  private countsIn(ms: number): number {
    return ms * TURNS_A_MS * this.countsPerTurn;
  }

  /** In turns, clockwise. */
  private angleOf({ clientX, clientY }: PointerEvent): number {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return Math.atan2(clientY - top - height / 2, clientX - left - width / 2) / (2 * Math.PI);
  }
}
