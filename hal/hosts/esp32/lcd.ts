import type { BoardPanel } from "../../board/panel";
import type { Lcd, PlayPoco, PocoOptions } from "../moddable/display";
import type { PanelSettings } from "../../ports";
import { Backlight } from "./drivers/backlight";
import type { PanelDriver } from "./panel-driver";
import { placementOf } from "./placement";
import { ShiftedPoco } from "./shifted-poco";

const INVERSION_OFF = 0x20;
const INVERSION_ON = 0x21;

export class SpiLcd implements Lcd {
  readonly mounting: number;
  private readonly backlight: Backlight | undefined;

  constructor(
    private readonly driver: PanelDriver,
    private readonly panel: BoardPanel,
  ) {
    this.mounting = panel.rotation;
    if (panel.backlightPin !== undefined) {
      this.backlight = new Backlight(panel.backlightPin, panel.backlightOn === "low");
    }
    // The panel's memory holds noise until it is first painted.
    this.setBrightness(0);
  }

  correct(settings: PanelSettings): void {
    this.driver.place(placementOf(this.panel, settings));
    this.driver.command(this.panel.invert !== settings.invert ? INVERSION_ON : INVERSION_OFF);
  }

  openPoco(options: PocoOptions): PlayPoco | undefined {
    const { fillsMemory, placement } = this.driver;
    return fillsMemory ? undefined : new ShiftedPoco(placement, options);
  }

  setBrightness(percent: number): void {
    this.backlight?.setBrightness(percent);
  }
}
