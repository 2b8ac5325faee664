import { element } from "../dom";

/** How fast a key turns it: 260° a second, as fast as a button turns the ship. */
const TURNS_A_MS = 260 / 360 / 1000;
/** The least that a tap of a key turns it for. */
const TAP_MS = 20;
/** One click of a mouse's wheel scrolls about 100 pixels, and turns it 15°. */
const TURNS_A_PIXEL = 1 / 24 / 100;

/** A spinner's knob. A thumb or the mouse drags it round, the wheel turns it, and so do left and right. */
export class Spinner {
  readonly element = element("span", "spinner", element("span", "knob"));
  private readonly holders = new Map<string, number>();
  private turns = 0;
  private readAt: number | undefined;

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
      this.turns += moved - Math.round(moved);
    };
    addEventListener("wheel", ({ deltaY }) => (this.turns += deltaY * TURNS_A_PIXEL));
  }

  /** From now on `holder` turns it clockwise with 1, the other way with -1, or not at all with 0. */
  hold(holder: string, direction: number): void {
    if (direction !== (this.holders.get(holder) ?? 0)) this.turns += direction * TAP_MS * TURNS_A_MS;
    this.holders.set(holder, direction);
  }

  /** Counts from nothing again, on another clock. */
  reset(): void {
    this.turns = 0;
    this.readAt = undefined;
  }

  /** The counts up to `now`, in milliseconds. */
  read(now: number): number {
    const direction = Math.sign([...this.holders.values()].reduce((sum, it) => sum + it, 0));
    this.turns += direction * (now - (this.readAt ?? now)) * TURNS_A_MS;
    this.readAt = now;
    return Math.round(this.turns * this.countsPerTurn) | 0;
  }

  show(counts: number): void {
    this.element.style.setProperty("--angle", `${counts / this.countsPerTurn}turn`);
  }

  /** In turns, clockwise. */
  private angleOf({ clientX, clientY }: PointerEvent): number {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return Math.atan2(clientY - top - height / 2, clientX - left - width / 2) / (2 * Math.PI);
  }
}
