/** A board's parts, in words. */
import { type Board, type BoardSwitch, pictureSize } from "../../hal/board/board";
import { CHIPS, isMcp } from "./chips";
import { connectionsOf } from "./connections";
import type { LoadedBoard } from "./parse";

/** One line for a caption. */
export function summaryOf({ chip, panel, switches, spinner, speaker }: Board): string {
  const { width, height } = pictureSize(panel);
  const controls = `${several(Object.keys(switches).length, "switch", "switches") ?? "no switches"}${spinner ? ", a spinner" : ""}`;
  const sound = `${speaker?.toUpperCase() ?? "no"} sound`;
  return withGaps(`${CHIPS[chip].name}, ${width} x ${height} ${panel.controller.toUpperCase()}, ${controls}, ${sound}`);
}

/** What a builder must get, besides the board itself, to wire it as its file says. */
export function partsOf(loaded: LoadedBoard): string[] {
  const { panel, speaker, expander, nunchuk, spinner, marquee, outputs = {}, builtIn = [] } = loaded.board;
  const loose = connectionsOf(loaded).filter((it) => !it.isBuiltIn);
  const contacts: BoardSwitch[] = [
    ...loose.flatMap((it) => it.switch ?? []),
    ...Object.values(loaded.board.switches).filter((it) => it.expanderPin !== undefined),
  ];
  const lamps = [outputs.start1Lamp, outputs.start2Lamp].filter(Boolean).length;
  const parts = [
    !builtIn.includes("panel") &&
      `an ${panel.controller.toUpperCase()} panel of ${panel.width} x ${panel.height}, for SPI`,
    several(contacts.length, "button or switch", "buttons or switches"),
    several(contacts.filter((it) => it.pull === "external").length, "resistor of 10 kΩ", "resistors of 10 kΩ"),
    loose.some((it) => it.part === "stick") && "an analogue stick or D-pad",
    expander && `${isMcp(expander) ? "an" : "a"} ${expander.chip.toUpperCase()} expander`,
    nunchuk && "a Wii Nunchuk and its adapter",
    spinner && `a spinner of ${spinner.pulsesPerTurn} pulses a turn`,
    speaker &&
      !builtIn.includes("speaker") &&
      `for sound, an ${speaker === "dac" ? "analogue" : "I2S"} amplifier and a speaker`,
    several(lamps, "lamp with its transistor", "lamps, each with a transistor"),
    outputs.coinCounter && "a coin counter with its transistor and diode",
    marquee && `a WS2812 strip of ${marquee.pixels} lights`,
  ];
  return parts.filter((it) => typeof it === "string").map(withGaps);
}

/** A number that a draft lacks is NaN, and is shown as a question mark. */
export function withGaps(words: string): string {
  return words.replace(/\bNaN\b/g, "?");
}

function several(count: number, one: string, many: string): string | undefined {
  return count > 1 ? `${count} ${many}` : count ? `a ${one}` : undefined;
}
