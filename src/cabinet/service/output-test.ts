import type { Input, ServiceRow, Signal } from "../../../hal/ports";
import type { Volume } from "../volume";
import { type OutputControl, Trial } from "../outputs/output-control";
import { Menu } from "./menu";
import { row, type NextPage } from "./page";

type Item = Signal | "marquee";

const LABELS: Readonly<Record<Item, string>> = Object.freeze({
  start1Lamp: "START 1 LAMP",
  start2Lamp: "START 2 LAMP",
  coinCounter: "COIN COUNTER",
  amplifier: "AMPLIFIER",
  marquee: "MARQUEE",
});
const COLOURS = Object.freeze([0, 0xff0000, 0x00ff00, 0x0000ff, 0xffffff]);
const COLOUR_NAMES = Object.freeze(["OFF", "RED", "GREEN", "BLUE", "WHITE"]);

/** Fire works the output under the cursor. Leaving the page gives them all back to the cabinet. */
export class OutputTest extends Menu<Item> {
  private colour = 0;

  constructor(
    private readonly outputs: OutputControl,
    private readonly volume: Volume,
  ) {
    const items: Item[] = outputs.port.signals.slice();
    if (outputs.port.marquee) items.push("marquee");
    super("OUTPUT TEST", items);
  }

  override work(input: Input, step: number): NextPage {
    const next = super.work(input, step);
    if (next === "back") this.leave();
    return next;
  }

  leave(): void {
    this.outputs.trial = new Trial();
  }

  protected rowOf(item: Item): ServiceRow {
    if (item === "marquee") return row(LABELS[item], COLOUR_NAMES[this.colour]);
    if (item === "coinCounter") return row(LABELS[item], "ADD 1");
    return row(LABELS[item], this.outputs.trial[item] ? "ON" : "OFF");
  }

  protected choose(item: Item): NextPage {
    const { trial } = this.outputs;
    if (item === "coinCounter") this.outputs.countCoins(1);
    else if (item === "marquee") trial.marquee = COLOURS[(this.colour = (this.colour + 1) % COLOURS.length)];
    else trial[item] = !trial[item];
    // Something to hear, or to fail to hear.
    if (item === "amplifier") this.volume.chime();
    return this;
  }
}
