const [FLUSH, CALLBACK, VOLUME, RAW_SAMPLES] = [2, 3, 4, 5];
const QUEUE_LENGTH = 8;

/** The SDK's mixer on an ESP32, as audioout.c has it. It plays only when it is told to. */
export class FakeMixer {
  static Flush = FLUSH;
  static Callback = CALLBACK;
  static Volume = VOLUME;
  static RawSamples = RAW_SAMPLES;
  static latest: FakeMixer;
  running = false;
  /** The mixer's task can run between any two calls. */
  beforeEachCall = () => {};
  private callbacksDue = 0;

  constructor({ sampleRate, streams }) {
    if (sampleRate < 8000 || sampleRate > 48000 || streams > 4) throw new RangeError("bad options");
    this.streams = Array.from({ length: streams }, () => ({ volume: 256, queue: [] }));
    FakeMixer.latest = this;
  }

  enqueue(index, kind, value, repeat, offset, count) {
    this.beforeEachCall();
    const stream = this.streams[index];
    if (!stream) throw new RangeError("invalid stream");
    const { queue } = stream;
    if (kind === FLUSH) this.callbacksDue += queue.splice(0).filter((it) => it.kind === CALLBACK).length;
    else if (queue.length === QUEUE_LENGTH) throw new Error("queue full");
    else if (kind === VOLUME && queue.length === 0) {
      if (this.running) throw new Error("this changes the list of active streams without the lock");
      stream.volume = value;
    } else if (kind === VOLUME || kind === CALLBACK) queue.push({ kind, value, repeat: 0 });
    else if (kind !== RAW_SAMPLES) throw new Error("bad kind");
    else if (repeat <= 0) throw new Error("invalid repeat");
    else if (2 * (offset + count) > value.byteLength) throw new Error("buffer too small");
    else {
      const before = queue.findLast((it) => it.repeat !== 0);
      if (before?.repeat < 0) before.repeat = 1;
      queue.push({ kind, repeat: (repeat << 16) >> 16, offset, count, position: 0 });
    }
    this.requireWork();
  }

  start() {
    if (this.running) throw new Error("started twice");
    this.running = true;
    this.requireWork();
  }

  stop() {
    this.running = false;
  }

  /** The next samples, from those that were baked. There are none while the output is off. */
  mix(length, baked = []) {
    return Array.from({ length: this.running ? length : 0 }, () => {
      const sum = this.streams.reduce((all, stream) => all + this.take(stream, baked), 0);
      this.requireWork();
      return Math.max(-32768, Math.min(32767, sum >> 8));
    });
  }

  /** Callbacks reach the script between its timers. */
  deliverCallbacks() {
    for (; this.callbacksDue > 0; this.callbacksDue--) this.callback();
  }

  private take(stream, baked) {
    const { queue, volume } = stream;
    const [playing] = queue;
    if (!playing) return 0;
    const sample = baked[playing.offset + playing.position++] ?? 0;
    if (playing.position === playing.count) {
      playing.position = 0;
      if (playing.repeat > 0) playing.repeat--;
    }
    while (queue[0]?.repeat === 0) {
      const { kind, value } = queue.shift();
      if (kind === VOLUME) stream.volume = value;
      if (kind === CALLBACK) this.callbacksDue++;
    }
    return sample * volume;
  }

  /** With none, the task goes to sleep, and an `enqueue` that has already counted the streams does not wake it. */
  private requireWork() {
    if (this.running && !this.streams.some(({ queue }) => queue.length > 0))
      throw new Error("every stream is idle while the output is on");
  }
}
