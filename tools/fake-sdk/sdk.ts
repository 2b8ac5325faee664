/**
 * The ESP32's Moddable SDK, for the tests on Node and the meter on XS. It refuses what the real one refuses, and takes
 * the time that the meter's model gives. The meter would charge its garbage to the firmware, so a frame's calls make none.
 */
import type { Hardware } from "./hardware";
import { fakeI2c } from "./i2c";
import { type Core, EventLoop } from "./loop";
import { fakeMixer } from "./mixer";
import { fakePins } from "./pins";
import { fakeScreen, type Lcd } from "./screen";
import { fakeStorage } from "./storage";

/** Each module's default export, by the name that it is imported by. */
export type Modules = Record<string, unknown>;

export interface Sdk {
  readonly loop: EventLoop;
  readonly lcd: Lcd;
  readonly modules: Modules;
}

/** One start of the chip. The hardware outlasts it. */
export function startSdk(hardware: Hardware, core: Core): Sdk {
  const loop = new EventLoop(core);
  const lcd = fakeScreen(hardware);
  const modules = {
    ...loop.modules(),
    ...fakePins(hardware, loop),
    ...fakeI2c(hardware, core),
    ...fakeStorage(hardware, core),
    ...lcd.modules,
    "pins/audioout": fakeMixer(hardware, loop),
    "mc/config": { ...hardware.engine, Screen: lcd.Screen },
    debug: { gc: core.collectGarbage },
    "mc/ffi": class {
      esp_get_free_heap_size = (): number => hardware.freeBytes;
    },
  };
  return { loop, lcd, modules };
}
