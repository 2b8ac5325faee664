import type { Chord, Control, Glass, Signal } from "../ports";

/**
 * What a board is. The firmware reads this from its board pack, and the checker, the recordings and the pages read it
 * from a board file. docs/board-files.md says how each part is written there.
 */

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

/** A board's LCD: its controller, its glass, and the bus that it is on. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The size is that of the glass, before any rotation. The operator's settings apply on top of the rest. */
export interface BoardPanel extends Size {
  readonly controller: keyof typeof CONTROLLERS;
  /** Where the glass starts in the controller's memory, which may be larger. */
  readonly columnOffset: number;
  readonly rowOffset: number;
  /** Degrees clockwise. */
  readonly rotation: 0 | 90 | 180 | 270;
  readonly mirror: boolean;
  readonly invert: boolean;
  readonly colourOrder: "rgb" | "bgr";
  readonly backlightPin?: number;
  /** The level that lights it. The default is high. */
  readonly backlightOn?: "high" | "low";
  readonly bus: PanelBus;
}

export interface PanelBus {
  /** Which of the chip's SPI controllers. */
  readonly port: 2 | 3;
  readonly hz: number;
  readonly mode: 0 | 1 | 2 | 3;
  readonly mosi: number;
  readonly sck: number;
  readonly miso?: number;
  readonly dc: number;
  readonly cs?: number;
  readonly reset?: number;
}

interface Controller {
  /** The size of its memory. */
  readonly width: number;
  readonly height: number;
  /** On the wire. Those that take 18 bits of colour take them as three bytes. */
  readonly bitsPerPixel: 16 | 24;
  /** Its modules wire their columns from right to left. */
  readonly isMirrored: boolean;
}

export const CONTROLLERS = Object.freeze({
  ili9341: controller(240, 320, 16, true),
  ili9342: controller(320, 240, 16, false),
  ili9486: controller(320, 480, 24, true),
  ili9488: controller(320, 480, 24, true),
  st7789: controller(240, 320, 16, false),
  st7796: controller(320, 480, 16, true),
});

function controller(width: number, height: number, bitsPerPixel: 16 | 24, isMirrored: boolean): Controller {
  return Object.freeze({ width, height, bitsPerPixel, isMirrored });
}

export function bitsPerPixel({ controller }: BoardPanel): number {
  return CONTROLLERS[controller].bitsPerPixel;
}

export const PANEL_SIZES = "from 240 x 135 to 480 x 320, either way up";

export function isPanelSize({ width, height }: Size): boolean {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  return short >= 135 && short <= 320 && long >= 240 && long <= 480;
}

/** A size after a turn through a multiple of 90 degrees. */
export function turned({ width, height }: Size, degrees: number): Size {
  return degrees % 180 ? { width: height, height: width } : { width, height };
}

/** The size of the picture on the panel as it is mounted. */
export function pictureSize(panel: BoardPanel): Size {
  return turned(panel, panel.rotation);
}

/** The size of the controller's memory, the same way up as the glass. That is sideways if it has to be transposed. */
export function memoryOf({ controller, width, height }: BoardPanel): Size & { readonly isSideways: boolean } {
  // An ILI9342 is an ILI9341 with its rows along the long side, and board files may call it by either name.
  const memory = CONTROLLERS[controller === "ili9341" && width === 320 && height === 240 ? "ili9342" : controller];
  const isSideways = width !== height && width > height !== memory.width > memory.height;
  return { ...turned(memory, isSideways ? 90 : 0), isSideways };
}

/** Glass of these sizes is made with round corners, which text keeps out of by so many pixels. */
const CORNERS: Readonly<Record<string, number | undefined>> = Object.freeze({ "240 x 280": 22, "172 x 320": 14 });

/** What the Display port says of a panel. A recording gives only a size, which is taken to be on the usual controller. */
export function glassOf({ width, height }: Size, memory?: Size): Glass {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  memory ??= short <= 240 && long <= 320 ? CONTROLLERS.st7789 : CONTROLLERS.st7796;
  return { corner: CORNERS[`${short} x ${long}`], hasSpareMemory: short * long < memory.width * memory.height };
}
