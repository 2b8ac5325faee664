/** Everything that is wired to a GPIO. The checks and the diagram both start from this list. */
import type { BoardSwitch } from "../../hal/board";
import { CHIPS } from "./chips";
import type { Path } from "./entries";
import type { LoadedBoard } from "./load";

export const BOARD = ["config", "board"] as const;

export interface Connection {
  readonly part: "panel" | "speaker" | "expander" | "switch";
  /** The part's own name for the wire, or the switch's name. */
  readonly signal: string;
  readonly pin: number;
  readonly kind: "output" | "input" | "i2c" | "dac";
  /** Where the manifest says so. */
  readonly path: Path;
  readonly switch?: BoardSwitch;
}

export function connectionsOf({ board, defines }: LoadedBoard): Connection[] {
  const connections: Connection[] = [];

  /** `signals` maps keys of `section` to the names of their wires. */
  function add<Section>(
    part: Connection["part"],
    kind: Connection["kind"],
    path: Path,
    section: Section | undefined,
    signals: Partial<Record<keyof Section, string>>,
  ): void {
    for (const [key, signal] of Object.entries(signals) as [keyof Section, string][]) {
      const pin = section?.[key];
      if (typeof pin === "number") connections.push({ part, kind, signal, pin, path: [...path, key] });
    }
  }

  if (board.speaker === "dac")
    for (const pin of CHIPS[board.chip].dac)
      connections.push({ part: "speaker", kind: "dac", signal: "IN", pin, path: [...BOARD, "speaker"] });
  add("panel", "output", ["defines", "ili9341"], defines.ili9341, { cs_pin: "CS", rst_pin: "RESET", dc_pin: "DC" });
  add("panel", "output", ["defines", "spi"], defines.spi, { mosi_pin: "MOSI", sck_pin: "SCK" });
  add("panel", "output", [...BOARD, "panel"], board.panel, { backlightPin: "LED" });
  add("panel", "input", ["defines", "spi"], defines.spi, { miso_pin: "MISO" });
  if (board.speaker === "i2s") {
    const signals = { lr_pin: "LRC", bck_pin: "BCLK", dataout_pin: "DIN" };
    add("speaker", "output", ["defines", "audioOut", "i2s"], defines.audioOut?.i2s, signals);
  }
  add("expander", "i2c", [...BOARD, "expander"], board.expander, { scl: "SCL", sda: "SDA" });
  for (const [name, it] of Object.entries(board.switches)) {
    const path = [...BOARD, "switches", name, "pin"];
    if (it.pin !== undefined)
      connections.push({ part: "switch", kind: "input", signal: name, pin: it.pin, path, switch: it });
  }
  return connections;
}

export function describe({ part, kind, signal }: Connection): string {
  return part === "switch" ? `switch "${signal}"` : kind === "dac" ? "the DAC" : `the ${part}'s ${signal}`;
}

/** What a switch works: the controls that it lists, or else the one that it is named after. */
export function controlsOf(name: string, { controls }: BoardSwitch): readonly string[] {
  return controls ?? [name];
}

/** The data sheet's name for one of the expander's pins. */
export function expanderPinName(chip: string, pin: number): string {
  return chip === "mcp23008" ? `GP${pin}` : `GP${"AB"[pin >> 3]}${pin & 7}`;
}
