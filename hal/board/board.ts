import type { BoardInputs } from "./inputs";
import type { BoardOutputs } from "./outputs";
import type { BoardPanel } from "./panel";

export type * from "./inputs";

/** The `config.board` object of a board's manifest. The panel's and the speaker's pins are in its `defines`. */
export interface Board extends BoardInputs, BoardOutputs {
  readonly name: string;
  readonly description: string;
  readonly chip: "esp32" | "esp32s3";
  /** What the ESP32 comes in, which decides whether GPIO 16 and 17 are free. "none" is a bare chip on the board. */
  readonly module?: "wroom" | "wrover" | "pico" | "none";
  readonly panel: BoardPanel;
  /** Absent on a silent board. The I2S pins are in `defines.audioOut`. */
  readonly speaker?: "dac" | "i2s";
  /** The DAC pin that the amplifier is on; the default is 25. Both are driven unless `DAC_CHANNEL` says otherwise. */
  readonly speakerPin?: 25 | 26;
  /** The parts that come on the board and need no wires. */
  readonly builtIn?: readonly ("panel" | "speaker" | "switches")[];
  /** Advice for the wiring diagram. */
  readonly notes?: readonly string[];
}
