/**
 * What a board is. The firmware reads one from its board pack, and the checker, the recordings and the pages read one
 * from a board file. The file's schema says what each key means. Only its types are imported, so no firmware holds it.
 */
import type { BoardSection } from "../../tools/board/schema";
import type { Glass, Signal } from "../ports";

export interface Board extends Readonly<Omit<BoardSection, "panel" | "readyMade">> {
  readonly panel: BoardPanel;
  readonly audio: BoardAudio;
}

export type BoardSwitch = Board["switches"][string];
export type NunchukPart = NonNullable<BoardSwitch["nunchuk"]>;
export type I2cPins = NonNullable<Board["nunchuk"]>;
export type BoardExpander = NonNullable<Board["expander"]>;
export type BoardSpinner = NonNullable<Board["spinner"]>;
export type BoardMarquee = NonNullable<Board["marquee"]>;
export type BoardOutput = NonNullable<NonNullable<Board["outputs"]>[Signal]>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The size is that of the glass, before any rotation. The operator's settings apply on top of the rest. */
export interface BoardPanel extends Size, Readonly<BoardSection["panel"]> {
  /** Where the glass starts in the controller's memory, which may be larger. */
  readonly columnOffset: number;
  readonly rowOffset: number;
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

/** Of a marquee, in per cent of full power. */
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

interface Controller {
  /** The size of its memory. */
  readonly width: number;
  readonly height: number;
  /** As sent on the bus. Controllers that take 18 bits of colour take them as three bytes. */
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
