/**
 * The ESP32's Moddable SDK, for the tests on Node and the meter on XS. It refuses what the real one refuses, and takes
 * the time that the meter's model gives. The meter would charge its garbage to the firmware, so a frame's calls make none.
 */
import type { Hardware } from "./hardware";
import { fakeI2c } from "./i2c";
import { type Core, EventLoop } from "./loop";
import { fakeMixer } from "./mixer";
import { fakePins } from "./pins";
import { fakeStorage } from "./storage";

/** Each module's default export, by the name that it is imported by. */
export type Modules = Record<string, unknown>;

/** One start of the chip. The hardware outlasts it. The caller adds the modules for the panel and the serial port. */
export function startSdk(hardware: Hardware, core: Core): { loop: EventLoop; modules: Modules } {
  const loop = new EventLoop(core);
  const modules = {
    ...loop.modules(),
    ...fakePins(hardware, loop),
    ...fakeI2c(hardware, core),
    ...fakeStorage(hardware, core),
    "pins/audioout": fakeMixer(hardware, loop),
    debug: { gc: core.collectGarbage },
  };
  return { loop, modules };
}
