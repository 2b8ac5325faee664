import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Speaker } from "../../../../hal/hosts/moddable/audio";
import { EFFECTS, VOICES } from "../../../../src/sound/effects";
import { bakeSounds } from "../../../../tools/bake/sounds";

/** The SDK's mixer with its limits, and with an output that never takes a sample, so that nothing leaves a queue. */
const StalledMixer = vi.hoisted(
  () =>
    class {
      static Flush = 2;
      static Volume = 4;
      static RawSamples = 5;
      static latest;
      running = false;

      constructor({ sampleRate, streams }) {
        if (sampleRate < 8000 || sampleRate > 48000 || streams > 4) throw new RangeError("bad options");
        this.streams = Array.from({ length: streams }, () => ({ volume: 256, queue: [] }));
        new.target.latest = this;
      }

      enqueue(index, kind, value, repeat, offset, count) {
        const stream = this.streams[index];
        if (kind === 2) stream.queue = [];
        else if (stream.queue.length === 8) throw new Error("queue full");
        else if (kind === 4 && stream.queue.length === 0) stream.volume = value;
        else if (kind === 4) stream.queue.push({ volume: value });
        else if (kind !== 5) throw new Error("bad kind");
        else if (!(repeat > 0 && repeat < 2 ** 15)) throw new Error("invalid repeat");
        else if (2 * (offset + count) > value.byteLength) throw new Error("buffer too small");
        else stream.queue.push({ repeat, offset, count });
      }

      start() {
        if (this.running) throw new Error("started twice");
        this.running = true;
      }

      stop() {
        this.running = false;
      }
    },
);

const baked = bakeSounds();

vi.mock("pins/audioout", () => ({ default: StalledMixer }));
vi.mock("Resource", () => ({
  default: class {
    byteLength = baked.byteLength;
  },
}));

function speakerAt(level) {
  const speaker = new Speaker();
  speaker.setVolume(level);
  return { speaker, mixer: StalledMixer.latest };
}

test("an effect replaces what its voice was playing at once, and a loop repeats", () => {
  const { speaker, mixer } = speakerAt(256);
  speaker.play(1, 6, true);
  expect(mixer.streams[1].queue[0].repeat).toBeGreaterThan(30000);
  speaker.play(1, 2, false);
  expect(mixer.streams[1].queue).toEqual([{ repeat: 1, offset: EFFECTS[2].offset, count: EFFECTS[2].length }]);
  speaker.stop(1);
  expect(mixer.streams[1].queue).toEqual([]);
});

test("a new volume does not wait behind a loop", () => {
  const { speaker, mixer } = speakerAt(256);
  speaker.play(0, 6, true);
  speaker.setVolume(40);
  expect(mixer.streams.map((stream) => stream.volume)).toEqual([40, 40, 40, 40]);
});

test("whatever is asked, no queue fills, the output runs only above volume 0, and then it never falls idle", () => {
  const voice = fc.nat(VOICES - 1);
  const call = fc.oneof(
    fc.tuple(fc.constant("play"), voice, fc.nat(EFFECTS.length - 1), fc.boolean()),
    fc.tuple(fc.constant("stop"), voice),
    fc.tuple(fc.constant("setVolume"), fc.constantFrom(0, 1, 256)),
  );
  const isEndlessSilence = ({ repeat, offset, count }) =>
    repeat > 30000 && baked.subarray(offset, offset + count).every((value) => value === 0);
  fc.assert(
    fc.property(fc.array(call, { maxLength: 200, size: "max" }), (calls) => {
      const { speaker, mixer } = speakerAt(0);
      let level = 0;
      for (const [method, ...args] of calls) {
        speaker[method](...args);
        if (method === "setVolume") level = args[0];
        expect(mixer.running).toBe(level > 0);
        expect(mixer.streams.some(({ queue }) => queue.some(isEndlessSilence))).toBe(true);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
