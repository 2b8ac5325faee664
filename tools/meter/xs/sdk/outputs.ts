import { SAMPLE_RATE, VOICES } from "../../../../src/sound/effects";
import { MODEL } from "../../model";
import { Account, makeNative } from "../native";
import { Alarm } from "./loop";

/** A clip that repeats this often plays until another is queued. */
const FOREVER = 0xffff;

/** It mixes nothing, but takes the first core's time as the mixer's task does, and knows when to call back. */
export class AudioOut {
  static readonly Flush = 2;
  static readonly Callback = 3;
  static readonly Volume = 4;
  static readonly RawSamples = 5;
  callback?: () => void;
  /** When each voice will have played all that it has. */
  private readonly doneAt = Array<number>(VOICES).fill(0);
  private readonly alarm = new Alarm(() => native.run(Account.script, this.callback as () => void, this));
  private readonly mixer: Alarm = new Alarm(() => {
    this.mixer.due = native.now() + MODEL.mixerPeriodMs;
    native.spend(MODEL.mixerNs);
  });

  enqueue(voice: number, kind: number, _samples?: object, times = 0, _offset = 0, length = 0): void {
    const { doneAt } = this;
    native.spend(MODEL.enqueueNs);
    if (kind === AudioOut.Flush || doneAt[voice] < native.now()) doneAt[voice] = native.now();
    if (times !== FOREVER) doneAt[voice] += ((times * length * 1000) / SAMPLE_RATE) | 0;
    if (kind === AudioOut.Callback) this.alarm.due = doneAt[voice];
  }

  start(): void {
    this.mixer.due = native.now();
  }

  stop(): void {
    this.mixer.due = undefined;
  }
}

export class PWM {
  write(): void {}
}

export class NeoPixel {
  makeRGB(): number {
    return 0;
  }

  fill(): void {}

  update(): void {
    native.spend(MODEL.stripNs);
  }
}

makeNative(AudioOut, PWM, NeoPixel);
