/**
 * What a board is. The firmware reads this from its board pack, and the checker, the recordings and the pages read it
 * from a board file. docs/board-files.md says how each part is written there.
 */
import type { Chord, Control, Signal } from "../ports";
import type { BoardPanel } from "./panel";

export interface Board {
  readonly name: string;
  readonly description?: string;
  readonly chip: "esp32" | "esp32s3";
  /** What the ESP32 comes in, which decides whether GPIO 16 and 17 are free. "none" is a bare chip on the board. */
  readonly module?: "wroom" | "wrover" | "pico" | "none";
  /** Whether the chip reads its flash on four wires, which is the default, or on two. */
  readonly flashMode?: "qio" | "dio";
  readonly panel: BoardPanel;

  /** By name. A switch that lists no controls works the control that it is named after. */
  readonly switches: Readonly<Record<string, BoardSwitch>>;
  readonly chords?: readonly Chord[];
  readonly expander?: BoardExpander;
  readonly nunchuk?: I2cPins;
  readonly spinner?: BoardSpinner;

  readonly outputs?: Readonly<Partial<Record<Signal, BoardOutput>>>;
  /** Pins that hold one level from start-up, such as a chip select or a power switch that the board needs. */
  readonly fixedPins?: readonly { readonly pin: number; readonly level: Level }[];
  readonly marquee?: BoardMarquee;

  /** Absent on a silent board. */
  readonly speaker?: "dac" | "i2s";
  /** The DAC pin that the amplifier is on. The default is the first of `audio.dacPins`. */
  readonly speakerPin?: 25 | 26;
  readonly audio: BoardAudio;

  /** The parts that come on the board and need no wires. */
  readonly builtIn?: readonly ("panel" | "speaker" | "switches")[];
  /** Advice for the wiring diagram. */
  readonly notes?: readonly string[];
}

export type Level = "high" | "low";

/** Anything that is either on or off. It has exactly one of `pin`, `expanderPin`, `analogPin` and `nunchuk`. */
export interface BoardSwitch {
  readonly pin?: number;
  readonly expanderPin?: number;
  /** An axis of an analogue stick, or a resistor ladder. Several switches share it, each with its own `range`. */
  readonly analogPin?: number;
  /** The readings of `analogPin` that close the switch: from and to, in per cent of full scale. */
  readonly range?: readonly [number, number];
  readonly nunchuk?: NunchukPart;
  readonly controls?: readonly Control[];
  /** Where the closed switch connects its `pin` or `expanderPin`. The default is ground. */
  readonly to?: "ground" | "3v3";
  /** The resistor that holds the pin while the switch is open. The default is the chip's own. */
  readonly pull?: "internal" | "external";
  /** It is closed at rest, and opens to work. */
  readonly normallyClosed?: boolean;
  /** A coin switch that is a button: it pays once a press, however long that is held. */
  readonly pushButton?: boolean;
}

export type NunchukPart = "left" | "right" | "up" | "down" | "c" | "z";

export interface I2cPins {
  readonly sda: number;
  readonly scl: number;
}

export interface BoardExpander extends I2cPins {
  readonly chip: (typeof EXPANDERS)[number];
  readonly address: number;
}

/** A quadrature encoder. If it counts the wrong way, swap `a` and `b`. */
export interface BoardSpinner {
  readonly a: number;
  readonly b: number;
  /** Of one output, as its maker states it. Each pulse is four counts. */
  readonly pulsesPerTurn: number;
}

export interface BoardOutput {
  readonly pin: number;
  /** The level that turns it on. The default is high. */
  readonly on?: Level;
}

/** A strip of WS2812 lights. */
export interface BoardMarquee {
  readonly pin: number;
  readonly pixels: number;
  /** The cap, in percent of full power. A pixel takes 60 mA at full white. */
  readonly brightness?: number;
  /** The order of a pixel's bytes on the wire: R, G, B and perhaps W, each once. The default is GRB. */
  readonly order?: string;
}

export interface BoardAudio {
  /** The pins that the DAC drives. Empty unless the speaker is on it. */
  readonly dacPins: readonly number[];
  /** The I2S amplifier's pins. */
  readonly bck?: number;
  readonly lr?: number;
  readonly dataOut?: number;
  /** Which of the I2S channels carry the sound. */
  readonly slot: "left" | "right" | "both";
  /** Every sample is divided by this. */
  readonly volumeDivider: number;
}

export const EXPANDERS = Object.freeze(["mcp23017", "mcp23008", "pcf8574", "pcf8575"] as const);

export const SIGNALS: readonly Signal[] = Object.freeze(["start1Lamp", "start2Lamp", "coinCounter", "amplifier"]);

export const DEFAULT_BRIGHTNESS = 20;

/** The most that a board file, or the hardware lines of a recording, may have. */
export const LIMITS = Object.freeze({
  /** A switch is one bit, below bit 31, of an integer. */
  switches: 31,
  switchNameLength: 20,
  chords: 16,
  chordHoldMs: 10_000,
  /** A metre of the densest strip. */
  marqueePixels: 144,
});

export function isSwitchName(name: string): boolean {
  return name.length > 0 && name.length <= LIMITS.switchNameLength && [...name].every((it) => it >= " " && it <= "~");
}

export function signalsOf({ outputs }: Pick<Board, "outputs">): Signal[] {
  return SIGNALS.filter((signal) => outputs?.[signal]);
}
