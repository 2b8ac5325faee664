import type { Display } from "../../hal/ports";
import { MINUTE } from "./counting";
import { CORRECTIONS, type Settings } from "./settings";

const DIM_AFTER = 10 * MINUTE;

/** Keeps the display as the settings say, and dims it while nobody is there. */
export class DisplayControl {
  private idle = 0;
  private settings: Settings | undefined;

  constructor(private readonly display: Display) {}

  apply(settings: Settings): void {
    const was = this.settings;
    this.settings = settings;
    if (CORRECTIONS.some((name) => settings[name] !== was?.[name])) {
      this.display.configure({
        rotation: settings.rotation,
        mirror: settings.mirror === "on",
        invert: settings.inversion === "on",
        swapRedBlue: settings.colourOrder === "swapped",
        columnNudge: settings.columnOffset,
        rowNudge: settings.rowOffset,
      });
    }
    if (settings.brightness !== was?.brightness) this.display.setBrightness(settings.brightness);
  }

  /** Called in each tick of attract mode. */
  doze(): void {
    if (this.idle === DIM_AFTER || this.settings?.idleDimming !== "on") return;
    if (++this.idle === DIM_AFTER) this.display.setBrightness(this.settings.brightness >> 2);
  }

  wake(): void {
    if (this.idle === DIM_AFTER && this.settings) this.display.setBrightness(this.settings.brightness);
    this.idle = 0;
  }
}
