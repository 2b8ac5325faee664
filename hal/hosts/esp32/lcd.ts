/** The LCD on the SPI bus: its driver, its backlight, and a Poco for glass that does not fill its memory. */
import Poco from "commodetto/Poco";
import config from "mc/config";
import PWM from "pins/pwm";
import Timer from "timer";
import { WAIT } from "../../board/pack";
import { type BoardPanel, memoryOf } from "../../board/board";
import type { PanelSettings } from "../../ports";
import type { Lcd, PlayPoco, PocoOptions } from "../moddable/display";
import { type Placement, placementOf } from "./placement";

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

/** The SDK's ILI9341 driver, as far as Rubble uses it. It drives the other controllers too. */
interface SdkDriver {
  begin(x: number, y: number, width: number, height: number): void;
  command(id: number, data?: ArrayBuffer): void;
}

const SdkDriver: new (options: object) => SdkDriver = config.Screen;

const MEMORY_ACCESS = 0x36;

/** The SDK's driver would add the same offsets however the picture is turned. So it is built with none, and this adds them. */
export class PanelDriver extends SdkDriver {
  readonly fillsMemory: boolean;
  placement: Placement = { access: 0, left: 0, top: 0 };

  constructor(panel: BoardPanel, startUp: Uint8Array) {
    super({});
    this.sendList(startUp);
    const { width, height } = memoryOf(panel);
    this.fillsMemory = width === panel.width && height === panel.height;
    // Given `c_dispatch`, Piu goes straight to the driver's C, past `begin`.
    if (!this.fillsMemory)
      Object.defineProperties(this, { c_dispatch: { value: undefined }, adaptInvalid: { value: undefined } });
  }

  /** Call after a change of `rotation`, which sets the same register. */
  place(placement: Placement): void {
    this.placement = placement;
    this.command(MEMORY_ACCESS, Uint8Array.of(placement.access).buffer);
  }

  override begin(x: number, y: number, width: number, height: number): void {
    super.begin(x + this.placement.left, y + this.placement.top, width, height);
  }

  /** `command` overwrites its buffer, so each is given a copy. */
  private sendList(list: Uint8Array): void {
    for (let at = 0; at < list.length;) {
      const [first, count] = list.subarray(at, at + 2);
      const data = list.slice(at + 2, at + 2 + (count === WAIT ? 0 : count));
      if (count === WAIT) Timer.delay(first);
      else this.command(first, data.buffer);
      at += 2 + data.length;
    }
  }
}

/**
 * Draws on glass that starts some way into the controller's memory, and still sends through the driver's C. Through the
 * driver's script, as Piu goes, each send waits for the bus, and a full field takes a third longer.
 */
class ShiftedPoco extends Poco {
  constructor(
    private readonly placement: Placement,
    options: PocoOptions,
  ) {
    const { left, top } = placement;
    const { width, height, pixelFormat } = screen;
    const memory = { width: left + width, height: top + height, pixelFormat, async: true, c_dispatch: screen };
    super(memory as unknown as typeof screen, options);
  }

  // @ts-expect-error Of Poco's ways to give a rectangle, the sprite layer uses only this.
  override begin(x: number, y: number, width: number, height: number): void {
    const { left, top } = this.placement;
    super.begin(x + left, y + top, width, height);
    super.origin(left, top);
  }

  override end(): void {
    super.origin();
    super.end();
  }
}

const FULL_DUTY = 1023;

class Backlight {
  private readonly pwm: PWM;

  constructor(
    pin: number,
    private readonly isLitLow: boolean,
  ) {
    this.pwm = new PWM({ pin });
  }

  setBrightness(percent: number): void {
    // Squared, so that even steps look even. 1677 / 2^14 is FULL_DUTY / 100^2.
    const duty = (percent * percent * 1677) >> 14;
    this.pwm.write(this.isLitLow ? FULL_DUTY - duty : duty);
  }
}
