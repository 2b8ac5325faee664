/** The SDK's mixer on an ESP32, as audioout.c has it. */
import { MODEL } from "../meter/model";
import type { Hardware } from "./hardware";
import { type EventLoop, makeNative } from "./loop";

const [FLUSH, CALLBACK, VOLUME, RAW_SAMPLES] = [2, 3, 4, 5];
const [STREAMS, QUEUE_LENGTH] = [4, 8];

interface Entry {
  kind: number;
  /** The level of a volume, or the offset of the first sample. */
  value: number;
  count: number;
  /** The turns that are left, or -1 for "until more samples are queued". It is 0 for a volume or a callback. */
  repeat: number;
  position: number;
}

/** One voice's queue. The entries from `length` on are spare. */
class Stream {
  volume = 256;
  length = 0;
  readonly queue: Entry[] = Array.from({ length: QUEUE_LENGTH }, () => {
    return { kind: 0, value: 0, count: 0, repeat: 0, position: 0 };
  });

  add(kind: number, value: number, count: number, repeat: number): void {
    const entry = this.queue[this.length++];
    entry.kind = kind;
    entry.value = value;
    entry.count = count;
    entry.repeat = repeat;
    entry.position = 0;
  }

  /** A loop that has no end is played out, and then gives way. */
  endLoop(): void {
    let last = this.length - 1;
    while (last >= 0 && this.queue[last].repeat === 0) last--;
    if (last >= 0 && this.queue[last].repeat < 0) this.queue[last].repeat = 1;
  }

  /** This and `advance` return how many callbacks they came to. */
  flush(): number {
    let callbacks = 0;
    while (this.length > 0) if (this.queue[--this.length].kind === CALLBACK) callbacks++;
    return callbacks;
  }

  advance(samples: number): number {
    const { queue } = this;
    let callbacks = 0;
    while (this.length > 0 && (samples > 0 || queue[0].repeat === 0)) {
      const first = queue[0];
      if (first.repeat === 0) {
        if (first.kind === VOLUME) this.volume = first.value;
        if (first.kind === CALLBACK) callbacks++;
        for (let i = 1; i < this.length; i++) queue[i - 1] = queue[i];
        queue[--this.length] = first;
        continue;
      }
      const taken = first.repeat < 0 ? samples : Math.min(samples, first.count - first.position);
      samples -= taken;
      first.position = (first.position + taken) % first.count;
      if (first.position === 0 && first.repeat > 0) first.repeat--;
    }
    return callbacks;
  }
}

/** The mixer with no task, so it plays only when `advance` is called. */
export class Mixer {
  static readonly Flush = FLUSH;
  static readonly Callback = CALLBACK;
  static readonly Volume = VOLUME;
  static readonly RawSamples = RAW_SAMPLES;
  callback?: () => void;
  running = false;
  protected callbacksDue = 0;

  constructor(
    { sampleRate, streams: count }: Record<string, number>,
    readonly streams = Array.from({ length: STREAMS }, () => new Stream()),
  ) {
    if (sampleRate < 8000 || sampleRate > 48000 || count > STREAMS) throw new RangeError("bad options");
  }

  enqueue(voice: number, kind: number, value: number | ArrayBuffer = 0, repeat = 0, offset = 0, count = 0): void {
    const stream = this.streams[voice];
    if (!stream) throw new RangeError("invalid stream");
    if (kind === FLUSH) this.callbacksDue += stream.flush();
    else if (stream.length === QUEUE_LENGTH) throw new Error("queue full");
    else if (kind === VOLUME && stream.length === 0) {
      if (this.running) throw new Error("this changes the list of active streams without the lock");
      stream.volume = value as number;
    } else if (kind === VOLUME || kind === CALLBACK) stream.add(kind, value as number, 0, 0);
    else if (kind !== RAW_SAMPLES) throw new Error("bad kind");
    else if (repeat <= 0) throw new Error("invalid repeat");
    else if (2 * (offset + count) > (value as ArrayBuffer).byteLength) throw new Error("buffer too small");
    else {
      stream.endLoop();
      stream.add(kind, offset, count, (repeat << 16) >> 16);
    }
    this.requireWork();
  }

  start(): void {
    if (this.running) throw new Error("started twice");
    this.running = true;
    this.requireWork();
  }

  stop(): void {
    this.running = false;
  }

  advance(samples: number): void {
    for (let i = 0; this.running && i < STREAMS; i++) this.callbacksDue += this.streams[i].advance(samples);
    this.requireWork();
  }

  /** Callbacks reach the script between its timers. */
  deliverCallbacks(call = (callback: () => void): void => callback()): void {
    for (; this.callbacksDue > 0; this.callbacksDue--) if (this.callback) call(this.callback);
  }

  /** With no work the task goes to sleep, and an `enqueue` that has already counted the streams does not wake it. */
  private requireWork(): void {
    for (let i = 0; i < STREAMS; i++) if (this.streams[i].length > 0) return;
    if (this.running) throw new Error("every stream is idle while the output is on");
  }
}

/** The module pins/audioout: a mixer whose task takes its turns on the core. */
export function fakeMixer({ board, broken, probes }: Hardware, loop: EventLoop): typeof Mixer {
  const { core } = loop;
  // Made before the firmware starts, so that the meter does not count them as its memory.
  const streams = Array.from({ length: STREAMS }, () => new Stream());
  const call = (callback: () => void): void => core.callBack(callback, undefined);

  class AudioOut extends Mixer {
    private readonly block: number;
    private hasRun = false;
    private readonly task = loop.addAlarm(() => {
      if (!this.running) return;
      this.task.due = (core.now() + MODEL.mixerPeriodMs) | 0;
      core.spend(MODEL.mixerNs);
      this.advance(this.block);
      this.deliverCallbacks(call);
    });

    constructor(options: Record<string, number>) {
      if (broken.audio) throw new Error("no memory");
      super(options, streams);
      this.block = ((options.sampleRate * MODEL.mixerPeriodMs) / 1000) | 0;
      probes.onMixer?.(this);
    }

    override enqueue(voice: number, kind: number, value?: number, repeat?: number, at?: number, count?: number): void {
      core.spend(MODEL.enqueueNs);
      super.enqueue(voice, kind, value, repeat, at, count);
    }

    override start(): void {
      // dac_continuous_enable refills its pool of buffers, but leaves the old ones in the chain that is being played.
      if (this.hasRun && board.speaker === "dac") throw new Error("the DAC would play its old buffers");
      this.hasRun = true;
      super.start();
      this.task.due = core.now();
    }
  }

  makeNative(core, AudioOut);
  return AudioOut;
}
