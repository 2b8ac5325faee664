import { byId, element } from "./dom";
import type { DeckView } from "./deck/deck-view";
import type { Marquee, Outputs, Signal } from "../../ports";
import type { FittedOutputs } from "../virtual/recording/recording";

/** A board's outputs, in memory. */
export class VirtualOutputs implements Outputs {
  readonly signals: readonly Signal[];
  readonly marquee: Marquee | undefined;
  readonly on = new Set<Signal>();
  /** Pulses of the coin counter. */
  counted = 0;
  /** What each light of the marquee shows. */
  colours: readonly number[] = [];

  constructor({ signals, marqueePixels: pixels }: FittedOutputs) {
    this.signals = signals;
    if (!pixels) return;
    const filled = new Array<number>(pixels).fill(0);
    this.marquee = {
      pixels,
      fill: (colour, first, count) => filled.fill(colour, first, first + count),
      show: () => (this.colours = [...filled]),
    };
  }

  set(signal: Signal, on: boolean): void {
    if (!this.signals.includes(signal)) return;
    if (signal === "coinCounter" && on && !this.on.has(signal)) this.counted++;
    if (on) this.on.add(signal);
    else this.on.delete(signal);
  }
}

/** The lamps in the start buttons, the counter on the coin door and the lights of the marquee, where they are fitted. */
export class OutputsView {
  private readonly counter = element("output", "counter");
  private readonly lights: readonly HTMLElement[];

  constructor(
    private readonly view: DeckView,
    { signals, marqueePixels = 0 }: FittedOutputs,
  ) {
    this.counter.title = "Coin counter";
    this.counter.ariaLive = "off";
    if (signals.includes("coinCounter")) view.door.append(this.counter);
    this.lights = Array.from({ length: marqueePixels }, () => element("i", ""));
    byId("marquee").append(element("span", "lights", ...this.lights));
  }

  show(outputs: VirtualOutputs | undefined): void {
    for (const control of ["start1", "start2"] as const) {
      this.view.buttonOf(control)?.classList.toggle(`${control}-lamp`, !!outputs?.on.has(`${control}Lamp`));
    }
    const count = String(outputs?.counted ?? 0).padStart(6, "0");
    if (this.counter.value !== count) this.counter.value = count;
    this.lights.forEach((light, at) => {
      light.style.color = `#${(outputs?.colours[at] ?? 0).toString(16).padStart(6, "0")}`;
    });
  }
}
