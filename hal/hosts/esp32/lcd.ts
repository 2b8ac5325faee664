import type { BoardPanel } from "../../board-panel";
import type { Lcd } from "../moddable/display";
import type { PanelSettings } from "../../ports";
import type * as BacklightDriver from "./drivers/backlight/driver";
import { loadDriver } from "./drivers/load";

/** The part of the SDK's ILI9341 driver that its typings leave out. It drives the ILI9342 and the ST7789 too. */
interface Driver {
  readonly rotation: number;
  command(id: number, data?: ArrayBuffer): void;
}

const INVERSION_OFF = 0x20;
const INVERSION_ON = 0x21;
const MEMORY_ACCESS = 0x36;

// The bits of MEMORY_ACCESS.
const FLIP_ROWS = 0x80;
const FLIP_COLUMNS = 0x40;
const TRANSPOSE = 0x20;
const BGR = 0x08;

const QUARTER_TURNS = Object.freeze([0, TRANSPOSE | FLIP_COLUMNS, FLIP_ROWS | FLIP_COLUMNS, TRANSPOSE | FLIP_ROWS]);

export class SpiLcd implements Lcd {
  readonly mounting: number;
  private readonly backlight: BacklightDriver.Backlight | undefined;

  constructor(private readonly panel: BoardPanel) {
    this.mounting = panel.rotation;
    if (panel.backlightPin !== undefined) {
      const { Backlight } = loadDriver<typeof BacklightDriver>("backlight");
      this.backlight = new Backlight(panel.backlightPin, panel.backlightOn === "low");
    }
    // The panel's memory holds noise until it is first painted.
    this.setBrightness(0);
  }

  correct({ mirror, invert, swapRedBlue }: PanelSettings): void {
    const { panel } = this;
    const driver = screen as unknown as Driver;
    let access = QUARTER_TURNS[driver.rotation / 90];
    // ILI9341 modules wire their columns from right to left.
    if ((panel.controller === "ili9341") !== panel.mirror) access ^= FLIP_COLUMNS;
    if (mirror) access ^= access & TRANSPOSE ? FLIP_ROWS : FLIP_COLUMNS;
    if ((panel.colourOrder === "bgr") !== swapRedBlue) access |= BGR;
    driver.command(MEMORY_ACCESS, Uint8Array.of(access).buffer);
    driver.command(panel.invert !== invert ? INVERSION_ON : INVERSION_OFF);
  }

  setBrightness(percent: number): void {
    this.backlight?.setBrightness(percent);
  }
}
