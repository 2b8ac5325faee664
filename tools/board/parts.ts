/** What a builder must get, besides the board itself, to wire it as its file says. */
import type { Board, BoardSwitch } from "../../hal/board/board";
import { isMcp } from "./connections";

export function partsOf(board: Board): string[] {
  const { panel, speaker, expander, nunchuk, spinner, marquee, outputs = {}, builtIn = [] } = board;
  const switches = builtIn.includes("switches") ? [] : Object.values(board.switches);
  const count = (test: (it: BoardSwitch) => boolean): number => switches.filter(test).length;
  const lamps = [outputs.start1Lamp, outputs.start2Lamp].filter(Boolean).length;
  return [
    !builtIn.includes("panel") &&
      `an ${panel.controller.toUpperCase()} panel of ${panel.width} x ${panel.height}, for SPI`,
    several(
      count((it) => (it.pin ?? it.expanderPin) !== undefined),
      "button or switch",
      "buttons or switches",
    ),
    several(
      count((it) => it.pull === "external"),
      "resistor of 10 kΩ",
      "resistors of 10 kΩ",
    ),
    count((it) => it.analogPin !== undefined) > 0 && "an analogue stick or D-pad",
    expander && `${isMcp(expander) ? "an" : "a"} ${expander.chip.toUpperCase()} expander`,
    nunchuk && "a Wii Nunchuk and its adapter",
    spinner && `a spinner of ${spinner.pulsesPerTurn} pulses a turn`,
    speaker && !builtIn.includes("speaker") && `an ${speaker === "dac" ? "analogue" : "I2S"} amplifier and a speaker`,
    several(lamps, "lamp with its transistor", "lamps, each with a transistor"),
    outputs.coinCounter && "a coin counter with its transistor and diode",
    marquee && `a WS2812 strip of ${marquee.pixels} lights`,
  ].filter((it) => typeof it === "string");
}

function several(count: number, one: string, many: string): string | undefined {
  return count > 1 ? `${count} ${many}` : count ? `a ${one}` : undefined;
}
