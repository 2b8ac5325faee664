import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { DacSpeaker } from "../../../../hal/hosts/esp32/drivers/dac";
import { Speaker } from "../../../../hal/hosts/moddable/audio";
import { LEVELS } from "../../../../src/cabinet/volume";
import { SAMPLE_RATE } from "../../../../src/kit/assets";
import { VOICES } from "../../../../src/sound/soundboard";
import { bakeSounds } from "../../../../tools/bake/sounds";
import manifest from "../../../../hal/hosts/moddable/manifest.json";
import { CATALOGUE } from "../../../../hal/hosts/games";

const baked = bakeSounds();

vi.mock("pins/audioout", async () => {
  const { Mixer } = await import("../../../../tools/fake-sdk/mixer");
  /** Gives what it mixes. Its task can run between any two calls. */
  class HeardMixer extends Mixer {
    beforeEachCall = () => {};

    enqueue(...args) {
      this.beforeEachCall();
      super.enqueue(...args);
    }

    mix(length) {
      return Array.from({ length: this.running ? length : 0 }, () => {
        let sum = 0;
        for (const { length, queue, volume } of this.streams)
          if (length > 0) sum += baked[queue[0].value + queue[0].position] * volume;
        this.advance(1);
        return Math.max(-32768, Math.min(32767, sum >> 8));
      });
    }
  }
  return { default: HeardMixer };
});
vi.mock("Resource", () => ({
  default: class {
    byteLength = baked.byteLength;
  },
}));

const BLOCK = manifest.defines.audioOut.mixerBytes / 2;
const numberOf = (name) => CATALOGUE.effects.findIndex((it) => it.name === name);
const samplesOf = ({ offset, length }) => [...baked.subarray(offset, offset + length)];
const toEightBits = (sample) => (sample >> 8) + 128;
const largestStep = (values) => values.slice(1).reduce((most, it, at) => Math.max(most, Math.abs(it - values[at])), 0);

function connect(Kind) {
  const speaker = new Kind();
  const mixer = speaker.out;
  const listen = (ms) =>
    Array.from({ length: Math.ceil((ms * SAMPLE_RATE) / 1000 / BLOCK) }).flatMap(() => {
      const block = mixer.mix(BLOCK);
      mixer.deliverCallbacks();
      return block;
    });
  return { speaker, mixer, listen };
}

function open(Kind, level) {
  const it = connect(Kind);
  it.speaker.setVolume(level);
  it.listen(200);
  return it;
}

const voice = fc.nat(VOICES - 1);
const setVolume = fc.tuple(fc.constant("setVolume"), fc.constantFrom(0, 10, 256));
const wait = fc.tuple(fc.constant("wait"), fc.constantFrom(1, 40, 150));

describe.each([Speaker, DacSpeaker])("%o", (Kind) => {
  test("whatever is asked and whenever the mixer runs, no queue fills and the output never falls idle", () => {
    const play = fc.tuple(fc.constant("play"), voice, fc.nat(CATALOGUE.effects.length - 1), fc.boolean());
    const call = fc.oneof(play, play, fc.tuple(fc.constant("stop"), voice), setVolume, wait);
    const delays = fc.infiniteStream(fc.constantFrom(0, 0, 0, 0, 1, BLOCK));
    fc.assert(
      fc.property(fc.array(call, { maxLength: 40, size: "max" }), delays, (calls, delay) => {
        const { speaker, mixer, listen } = open(Kind, 0);
        mixer.beforeEachCall = () => mixer.mix(delay.next().value);
        let level = 0;
        for (const [method, ...args] of calls) {
          if (method === "wait") listen(args[0]);
          else speaker[method](...args);
          if (method === "setVolume") level = args[0];
        }
        listen(400);
        expect(mixer.running).toBe(level > 0 || Kind === DacSpeaker);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("the last effect may end just as a resting voice is given another", () => {
    const { speaker, mixer, listen } = open(Kind, 256);
    speaker.play(0, numberOf("lowThump"), false);
    mixer.beforeEachCall = () => mixer.mix(SAMPLE_RATE / 4);
    speaker.play(VOICES - 1, numberOf("largeSaucer"), true);
    expect(Math.max(...listen(200))).toBeGreaterThan(2000);
  });

  test("a loop outlasts the 65,535 turns that the mixer can count", () => {
    const { speaker, mixer, listen } = open(Kind, 256);
    speaker.play(1, numberOf("thrust"), true);
    mixer.advance(70_000 * CATALOGUE.effects[numberOf("thrust")].length);
    expect(Math.max(...listen(200))).toBeGreaterThan(1000);
  });
});

test("an effect replaces what its voice was playing within 2 ms, at the volume in force", () => {
  const { speaker, listen } = open(Speaker, 256);
  speaker.play(1, numberOf("thrust"), true);
  speaker.setVolume(64);
  speaker.play(1, numberOf("thrust"), true);
  listen(50);
  speaker.play(1, numberOf("shipFire"), false);
  const expected = samplesOf(CATALOGUE.effects[numberOf("shipFire")]).map((it) => it >> 2);
  expect(listen(300).slice(32, 32 + expected.length)).toEqual(expected);
});

describe("the DAC", () => {
  test("rises one step at a time from 0 V, and stays at mid-scale however the volume is switched", () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(setVolume, wait), { maxLength: 12, size: "max" }), (calls) => {
        const { speaker, listen } = connect(DacSpeaker);
        const output = [0];
        for (const [method, value] of [...calls, ["setVolume", 0], ["wait", 100]]) {
          if (method === "wait") output.push(...listen(value).map(toEightBits));
          else speaker.setVolume(value);
        }
        expect(largestStep(output)).toBe(1);
        expect(new Set(output.slice(output.indexOf(128)))).toEqual(new Set([128]));
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  test("plays nothing at volume 0", () => {
    const { speaker, listen } = open(DacSpeaker, 0);
    speaker.play(0, numberOf("coin"), false);
    expect(new Set(listen(100).map(toEightBits))).toEqual(new Set([128]));
  });

  test("plays the whole of a coin's chime as soon as it is turned up", () => {
    const { speaker, listen } = open(DacSpeaker, 0);
    speaker.setVolume(256);
    speaker.play(0, numberOf("coin"), false);
    const chime = samplesOf(CATALOGUE.effects[numberOf("coin")]).map((it) => it + 128);
    expect(listen(600).join()).toContain(chime.join());
  });

  test.each(CATALOGUE.effects.map((it) => it.name))("plays %s cleanly at every volume, and louder at each", (name) => {
    const effect = CATALOGUE.effects[numberOf(name)];
    const wave = samplesOf(effect).slice(0, 1600);
    const gains = LEVELS.slice(1).map((level) => {
      const { speaker, listen } = open(DacSpeaker, level);
      speaker.play(0, numberOf(name), false);
      const steps = listen(110).slice(32, 32 + wave.length);
      const heard = steps.map((it) => toEightBits(it) - 128);
      const dot = (a, b) => a.reduce((sum, it, at) => sum + it * b[at], 0);
      const gain = dot(heard, wave) / dot(wave, wave);
      const error = heard.map((it, at) => it - gain * wave[at]);
      expect(10 * Math.log10(dot(heard, heard) / dot(error, error)), `dB at level ${level}`).toBeGreaterThan(15);
      return gain;
    });
    for (let step = 1; step < gains.length; step++) expect(gains[step]).toBeGreaterThan(gains[step - 1] * 1.03);
  });

  test("lets an effect fade to nothing, not to a square wave", () => {
    const { speaker, listen } = open(DacSpeaker, LEVELS[1]);
    speaker.play(0, numberOf("largeExplosion"), false);
    expect(new Set(listen(1000).slice(13_000).map(toEightBits))).toEqual(new Set([128]));
  });
});
