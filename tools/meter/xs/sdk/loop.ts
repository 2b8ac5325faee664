/** The SDK's event loop, with its clock, timers and Worker. Each core has its own. */
import type { Creation } from "../../job";
import { MODEL } from "../../model";
import { Account, makeNative } from "../native";

export const Time = Object.defineProperty({}, "ticks", { get: native.now });

/** Anything that wakes a core at a time: a timer, or an interrupt that the script is told of. */
export class Alarm {
  private static newest: Alarm | undefined;
  /** By the clock. Absent while it is not set. */
  due: number | undefined = undefined;
  private readonly older = Alarm.newest;

  constructor(readonly ring: () => void) {
    Alarm.newest = this;
  }

  static next(): Alarm | undefined {
    let next: Alarm | undefined;
    for (let it = Alarm.newest; it; it = it.older) {
      if (it.due !== undefined && (!next || it.due < (next.due as number))) next = it;
    }
    return next;
  }
}

type Repeating = Alarm & { interval: number };

export const Timer = {
  /** Only start-up waits, and that is not metered. */
  delay(): void {},
  repeat(callback: (timer: Alarm) => void, interval: number): Alarm {
    const call = native.charged(Account.script, callback);
    const ring = (): void => {
      timer.due = native.now() + timer.interval;
      native.spend(MODEL.timerNs);
      call(timer);
    };
    const timer: Repeating = Object.assign(new Alarm(ring), { due: native.now() + interval, interval });
    return timer;
  },

  schedule: native.charged(Account.nobody, (timer: Repeating, wait: number, interval: number): void => {
    timer.due = native.now() + wait;
    timer.interval = interval;
  }),
};

/** This core's end of the line to the other. */
export class Port {
  static open: Port | undefined;
  onmessage?: (message: unknown) => void;

  constructor() {
    Port.open = this;
  }

  postMessage(message: unknown): void {
    native.spend(MODEL.postNs);
    native.post(message);
  }
}
makeNative(Port);

/** worker.js takes its memory from its first message. */
export class Worker extends Port {
  constructor(_module: string, { heap, chunk, stack }: Creation) {
    super();
    native.startWorker();
    native.post({ heap: { ...heap }, chunk: { ...chunk }, stack });
  }
}

/** XS copies a literal string at each use, and the firmware would pay to collect it. */
const NUMBER = "number" as string;

export function runLoop(): never {
  const port = Port.open;
  const deliver = port?.onmessage && native.charged(Account.script, port.onmessage);
  for (;;) {
    const alarm = Alarm.next();
    const message = alarm ? native.wait(alarm.due) : native.wait();
    if (message !== undefined) {
      native.spend(MODEL.messageNs);
      // An object is a page of the menu, or a setting of the panel. Most of that work is Piu's, so none is counted.
      (typeof message === NUMBER ? deliver : port?.onmessage)?.(message);
    } else if (alarm) {
      alarm.due = undefined;
      alarm.ring();
    }
  }
}
