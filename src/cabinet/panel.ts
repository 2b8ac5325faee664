import type { Display } from "../../hal/ports";
import { MINUTE } from "./counting";
import type { Settings } from "./settings";

const DIM_AFTER = 10 * MINUTE;

/** Keeps the display as the settings say, and dims it while nobody is there. */
export class Panel {
  private idle = 0;
  private settings: Settings | undefined;

  constructor(private readonly display: Display) {}

  get upright(): boolean {
    return this.display.height > this.display.width;
  }

  apply(settings: Settings): void {
    const { rotation, mirror, inversion, colourOrder, brightness } = settings;
    const was = this.settings;
    this.settings = settings;
    if (
      rotation !== was?.rotation ||
      mirror !== was.mirror ||
      inversion !== was.inversion ||
      colourOrder !== was.colourOrder
    ) {
      const swapRedBlue = colourOrder === "swapped";
      this.display.configure({ rotation, mirror: mirror === "on", invert: inversion === "on", swapRedBlue });
    }
    if (brightness !== was?.brightness) this.display.setBrightness(brightness);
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
