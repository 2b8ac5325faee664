import { Firmware } from "../firmware";
import { tickMs } from "../pacer";
import type { Host } from "../ports";
import type { Recording } from "../recording/recording";
import type { Hands } from "../recording/tape";
import { SAMPLE_MS } from "../controls/contact";
import { tenSwitches, type Wiring } from "../controls/wiring";

/** A host, less the two ports that the rig supplies. */
export interface RigPorts extends Omit<Host, "switches" | "clock"> {
  /** The default is a switch for each control. */
  readonly wiring?: Wiring;
  /** What the clock reads at power-on. The default is 0. */
  readonly clockStart?: number;
}

/**
 * The firmware on a clock of its own, so that the same hands always give the same game. Like a device it samples from
 * a timer and at the start of each frame. Unlike one it never stalls, and a frame takes no time.
 */
export class Rig {
  readonly firmware: Firmware;
  /** Frames run so far. The first runs at power-on. */
  frames = 0;
  /** Milliseconds from power-on. A recording that ends here plays exactly the frames run so far. */
  nextFrameAt = 0;
  private now = 0;
  private nextSampleAt = 0;
  private third = 0;

  constructor(ports: RigPorts, hands: Hands, settings: Recording["settings"] = {}) {
    const { wiring = tenSwitches(), clockStart = 0 } = ports;
    this.firmware = new Firmware({
      ...ports,
      switches: { ...wiring, read: () => hands(this.now) },
      clock: { now: () => (clockStart + this.now) | 0 },
    });
    for (const [name, value] of Object.entries(settings)) this.firmware.cabinet.set(name, value);
  }

  /** Takes the samples that come before the next frame, and runs it. */
  step(): void {
    for (; this.nextSampleAt < this.nextFrameAt; this.nextSampleAt += SAMPLE_MS) {
      this.now = this.nextSampleAt;
      this.firmware.switches.sample();
    }
    this.now = this.nextFrameAt;
    this.firmware.frame(1);
    this.frames++;
    this.nextFrameAt += tickMs(this.third);
    this.third = this.third === 2 ? 0 : this.third + 1;
  }
}
