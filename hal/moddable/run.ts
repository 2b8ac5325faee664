import Time from "time";
import Timer from "timer";
import { Firmware } from "../firmware";
import { Pacer } from "../pacer";
import type { Audio, Clock, Store, SwitchPort } from "../ports";
import { Speaker } from "./audio";
import { type Lcd, PocoDisplay } from "./display";
import { PiuServiceScreen } from "./service-screen";
import type { ModdableSystem } from "./system";

/** What differs between an ESP32 and the simulator. */
export interface Machine {
  readonly system: ModdableSystem;
  readonly store: Store;
  readonly switches: SwitchPort;
  readonly lcd: Lcd;
  readonly hasSpeaker: boolean;
}

const clock: Clock = Object.freeze({ now: () => Time.ticks | 0 });

/** Starts the firmware and keeps it going. */
export function run({ system, store, switches, lcd, hasSpeaker }: Machine): Firmware {
  const serviceScreen = new PiuServiceScreen();
  const display = new PocoDisplay(lcd, serviceScreen);
  const audio = hasSpeaker ? openSpeaker(system) : undefined;
  const firmware = new Firmware({ switches, display, serviceScreen, audio, store, clock, system });
  serviceScreen.sampler = firmware.switches;
  loop(firmware, switches.periodMs);
  return firmware;
}

function openSpeaker(system: ModdableSystem): Audio | undefined {
  try {
    return new Speaker();
  } catch {
    system.report("SOUND FAILED TO START", true);
    return undefined;
  }
}

/** One timer runs a frame when a tick is due, and looks at the switches every `periodMs` in between. */
function loop(firmware: Firmware, periodMs: number): void {
  const pacer = new Pacer(clock);
  const { switches } = firmware;
  Timer.repeat((timer) => {
    const ticks = pacer.due();
    if (ticks > 0) firmware.frame(ticks);
    switches.sample();
    const untilTick = pacer.wait();
    const wait = untilTick > periodMs ? periodMs : untilTick || 1;
    // A repeat of 0 would delete the timer, and on Linux one that differs from the first wait would double it.
    Timer.schedule(timer, wait, wait);
  }, 1);
}
