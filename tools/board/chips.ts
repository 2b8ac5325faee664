/** What each chip's pins can do, from Espressif's data sheets and boot-mode guide. */
import type { Board } from "../../hal/board";

/** A pin that the chip reads as it comes out of reset. */
export interface Strap {
  readonly needs: "high" | "low";
  /** What the other level does. */
  readonly otherwise: string;
  /** Whether the other level stops an ordinary boot, or only flashing. */
  readonly stopsBoot: boolean;
}

export interface Chip {
  readonly name: string;
  readonly pins: readonly number[];
  readonly flash: readonly number[];
  readonly serial: readonly number[];
  /** These have no pull-up or pull-down either. */
  readonly inputOnly: readonly number[];
  readonly dac: readonly number[];
  readonly straps: Readonly<Record<number, Strap>>;
  /** Pins that only some modules leave free, and what the others use them for. */
  readonly doubtful: readonly { readonly pins: readonly number[]; readonly use: string }[];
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
    // 5 and 15 are strapping pins too, but choose only the boot log and SDIO timing.
    straps: { 0: BOOT, 2: DOWNLOAD, 12: FLASH_VOLTS },
    doubtful: [],
  },
  esp32s3: {
    name: "ESP32-S3",
    pins: [...range(0, 21), ...range(26, 48)],
    flash: range(26, 32),
    serial: [43, 44],
    inputOnly: [],
    dac: [],
    straps: { 0: BOOT, 45: FLASH_VOLTS, 46: DOWNLOAD },
    doubtful: [
      { pins: [19, 20], use: "the native USB socket" },
      { pins: range(33, 37), use: "octal flash or PSRAM, on modules that have it" },
    ],
  },
};
