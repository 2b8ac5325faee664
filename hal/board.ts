import type { BoardPanel } from "./board-panel";
import type { Chord, Control } from "./ports";

/** The `config.board` object of a board's manifest. The panel's and the speaker's pins are in its `defines`. */
export interface Board {
  readonly name: string;
  readonly description: string;
  readonly chip: "esp32" | "esp32s3";
  readonly panel: BoardPanel;
  /** By name. A switch that lists no controls works the control that it is named after. */
  readonly switches: Readonly<Record<string, BoardSwitch>>;
  readonly chords?: readonly Chord[];
  readonly expander?: BoardExpander;
  /** Absent on a silent board. The I2S pins are in `defines.audioOut`. */
  readonly speaker?: "dac" | "i2s";
  /** The DAC drives both of its pins. This is the one that the amplifier is on; the default is 25. */
  readonly speakerPin?: 25 | 26;
  /** The parts that come on the board and need no wires. */
  readonly builtIn?: readonly ("panel" | "speaker" | "switches")[];
  /** Advice for the wiring diagram. */
  readonly notes?: readonly string[];
}

/** A switch on either a GPIO or a pin of the expander. */
export interface BoardSwitch {
  readonly pin?: number;
  readonly expanderPin?: number;
  readonly controls?: readonly Control[];
  /** Where the closed switch connects its pin. The default is ground. */
  readonly to?: "ground" | "3v3";
  /** The resistor that holds the pin while the switch is open. The default is the chip's own. */
  readonly pull?: "internal" | "external";
}

export interface BoardExpander {
  readonly chip: "mcp23017" | "mcp23008";
  readonly address: number;
  readonly sda: number;
  readonly scl: number;
}
