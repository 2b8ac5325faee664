/** The LCD on the SPI bus, and its backlight. */
import setBoardValues from "board-values";
import config from "mc/config";
import PWM from "pins/pwm";
import Timer from "timer";
import type { BoardPanel } from "../../board/board";
import { WAIT } from "../../board/pack";
import type { PanelSettings } from "../../ports";
import type { Lcd } from "../moddable/display";
import { placementOf } from "./placement";

const INVERSION_OFF = 0x20;
const INVERSION_ON = 0x21;
const MEMORY_ACCESS = 0x36;

const FULL_DUTY = 1023;

export class SpiLcd implements Lcd {
  /** The SDK's ILI9341 driver, which drives the other controllers too. */
  readonly driver: { command(id: number, data?: ArrayBuffer): void } = new config.Screen({});
  readonly mounting: number;
  private readonly backlight: PWM | undefined;

  /** `startUp` is the pack's list of commands. */
  constructor(
    private readonly panel: BoardPanel,
    startUp: Uint8Array,
  ) {
    this.mounting = panel.rotation;
    for (let at = 0; at < startUp.length;) {
      const [first, count] = startUp.subarray(at, at + 2);
      const data = startUp.slice(at + 2, at + 2 + (count === WAIT ? 0 : count));
      if (count === WAIT) Timer.delay(first);
      else this.driver.command(first, data.buffer);
      at += 2 + data.length;
    }
    if (panel.backlightPin !== undefined) this.backlight = new PWM({ pin: panel.backlightPin });
    // The panel's memory holds noise until it is first painted.
    this.setBrightness(0);
  }

  correct(settings: PanelSettings): void {
    const { access, left, top } = placementOf(this.panel, settings);
    // The driver adds the same offsets however the picture is turned, so it is given new ones with each turn.
    setBoardValues({ left, top });
    this.driver.command(MEMORY_ACCESS, Uint8Array.of(access).buffer);
    this.driver.command(this.panel.invert !== settings.invert ? INVERSION_ON : INVERSION_OFF);
  }

  setBrightness(percent: number): void {
    // Squared, so that even steps look even. 1677 / 2^14 is FULL_DUTY / 100^2.
    const duty = (percent * percent * 1677) >> 14;
    this.backlight?.write(this.panel.backlightOn === "low" ? FULL_DUTY - duty : duty);
  }
}
