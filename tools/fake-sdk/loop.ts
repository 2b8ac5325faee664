/** The SDK's event loop, with its clock and timers. */
import { MODEL } from "../meter/model";
import type { Modules } from "./sdk";

type Action = (...args: never[]) => unknown;

/** What the fake SDK runs on. Each of these may be called on its own. */
export interface Core {
  /** Whole milliseconds, in an int32. */
  now(): number;
  /** Keeps the core busy with work, and then with waiting for a wire. */
  spend(workNs: number, waitNs?: number): void;
  /** Stops both cores, as the flash does while it is written or erased. */
  stall(ns: number): void;
  /** Notes that the switches have been read. */
  polled(): void;
  collectGarbage(): void;
  /** Calls back into the firmware, whose script the meter counts. */
  callBack(action: () => void, receiver: unknown): void;
  /** Wraps a function of the firmware's, so that the meter counts its script. */
  script<It extends Action>(action: It): It;
  /** Wraps a function that is C in the real SDK, so that the meter does not count its script. */
  native<It extends Action>(action: It): It;
}

/** Marks the methods and getters of each class as C. */
export function makeNative(core: Core, ...classes: readonly { readonly prototype: object }[]): void {
  for (const { prototype } of classes) {
    for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      const standIn = core.native(value ?? get);
      if (name !== "constructor") Object.defineProperty(prototype, name, get ? { get: standIn } : { value: standIn });
    }
  }
}

/** Anything that wakes the core at a time: a timer, a task, or an interrupt that the script is told of. */
export interface Alarm {
  /** When it rings, by the clock. It is absent while the alarm is not set. */
  due: number | undefined;
  readonly ring: () => void;
}

interface Timer extends Alarm {
  /** The interval in milliseconds. With 0, the timer is freed when its callback returns. */
  repeat: number;
  isFreed?: boolean;
}

export class EventLoop {
  /** The newest is first, and so rings first in a tie. */
  private readonly alarms: Alarm[] = [];

  constructor(readonly core: Core) {}

  addAlarm(ring: () => void): Alarm {
    this.alarms.unshift({ due: undefined, ring });
    return this.alarms[0];
  }

  next(): Alarm | undefined {
    let next: Alarm | undefined;
    for (let i = 0, it; (it = this.alarms[i]); i++) {
      if (it.due !== undefined && (!next || ((it.due - (next.due as number)) | 0) < 0)) next = it;
    }
    return next;
  }

  ring(alarm: Alarm): void {
    alarm.due = undefined;
    alarm.ring();
  }

  modules(): Modules {
    const { core } = this;
    const schedule = core.native((timer: Timer, wait: number, repeat = 0): void => {
      if (timer.isFreed) throw new SyntaxError("invalid timer");
      if ((wait | 0) !== wait || (repeat | 0) !== repeat) throw new Error("the SDK would truncate this");
      timer.due = (core.now() + wait) | 0;
      timer.repeat = repeat;
    });
    const repeat = (callback: (timer: Timer) => void, interval: number): Timer => {
      const call = core.script(callback);
      const timer = this.addAlarm(() => {
        timer.due = (core.now() + timer.repeat) | 0;
        core.spend(MODEL.timerNs);
        call(timer);
        if (!timer.repeat) Object.assign(timer, { due: undefined, isFreed: true });
      }) as Timer;
      schedule(timer, interval, interval);
      return timer;
    };
    return {
      time: Object.defineProperty({}, "ticks", { get: core.now }),
      timer: { schedule, repeat, delay: (ms: number) => core.spend(0, ms * 1_000_000) },
    };
  }
}
