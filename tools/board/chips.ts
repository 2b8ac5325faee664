/** What the pins of each processor and expander can do, from their data sheets and Espressif's boot-mode guide. */
import type { Board, BoardExpander } from "../../hal/board/board";

/** A pin that the chip reads as it comes out of reset. */
export interface Strap {
  readonly needs: "high" | "low";
  /** What the other level does. */
  readonly otherwise: string;
  /** Whether the other level stops an ordinary boot, or only flashing. */
  readonly stopsBoot: boolean;
}

interface ModulePins {
  readonly pins: readonly number[];
  readonly use: string;
  /** The modules that take these pins, if a board's `module` settles it. */
  readonly modules?: readonly Board["module"][];
}

export interface Chip {
  readonly name: string;
  readonly pins: readonly number[];
  readonly flash: readonly number[];
  readonly serial: readonly number[];
  /** These have no pull-up or pull-down either. */
  readonly inputOnly: readonly number[];
  readonly dac: readonly number[];
  /** Those that the SDK's analogue input reads. */
  readonly adc: readonly number[];
  /** The chip pulls these up from reset until the firmware sets them. */
  readonly highAtReset: readonly number[];
  readonly straps: Readonly<Record<number, Strap>>;
  /** Pins that only some modules leave free, and what the others use them for. */
  readonly modulePins: readonly ModulePins[];
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

const BOOT: Strap = { needs: "high", otherwise: "the chip waits for a download and does not boot", stopsBoot: true };
const FLASH_VOLTS: Strap = { needs: "low", otherwise: "the flash gets 1.8 V and does not boot", stopsBoot: true };
const DOWNLOAD: Strap = { needs: "low", otherwise: "the chip cannot be flashed", stopsBoot: false };

export const CHIPS: Readonly<Record<Board["chip"], Chip>> = {
  esp32: {
    name: "ESP32",
    pins: [...range(0, 19), 21, 22, 23, 25, 26, 27, ...range(32, 39)],
    flash: range(6, 11),
    serial: [1, 3],
    inputOnly: range(34, 39),
    dac: [25, 26],
    adc: [0, 2, 4, ...range(12, 15), 25, 26, 27, ...range(32, 39)],
    highAtReset: [0, 5, 14, 15],
    // 5 and 15 are strapping pins too, but choose only the boot log and SDIO timing.
    straps: { 0: BOOT, 2: DOWNLOAD, 12: FLASH_VOLTS },
    modulePins: [{ pins: [16, 17], use: "the memory of WROVER and PICO modules", modules: ["wrover", "pico"] }],
  },
  esp32s3: {
    name: "ESP32-S3",
    pins: [...range(0, 21), ...range(26, 48)],
    flash: range(26, 32),
    serial: [43, 44],
    inputOnly: [],
    dac: [],
    adc: range(1, 20),
    highAtReset: [0],
    straps: { 0: BOOT, 45: FLASH_VOLTS, 46: DOWNLOAD },
    modulePins: [
      { pins: [19, 20], use: "the native USB socket" },
      { pins: range(33, 37), use: "octal flash or PSRAM, on modules that have it" },
    ],
  },
};

export const NUNCHUK_ADDRESS = 0x52;

const port = (name: string): string[] => range(0, 7).map((bit) => `${name}${bit}`);

/** `pins` has the data sheet's names. The PCF8574's second range of addresses is the PCF8574A's. */
export const EXPANDER_CHIPS: Readonly<Record<BoardExpander["chip"], { pins: string[]; addresses: number[] }>> = {
  mcp23008: { pins: port("GP"), addresses: range(0x20, 0x27) },
  mcp23017: { pins: [...port("GPA"), ...port("GPB")], addresses: range(0x20, 0x27) },
  pcf8574: { pins: port("P"), addresses: [...range(0x20, 0x27), ...range(0x38, 0x3f)] },
  pcf8575: { pins: [...port("P0"), ...port("P1")], addresses: range(0x20, 0x27) },
};

export function isMcp({ chip }: BoardExpander): boolean {
  return chip.startsWith("mcp");
}

export function expanderPinName(chip: BoardExpander["chip"], pin: number): string {
  return EXPANDER_CHIPS[chip].pins[pin] ?? `pin ${pin}`;
}
