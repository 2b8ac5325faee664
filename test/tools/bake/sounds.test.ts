import { expect, test } from "vitest";
import { SAMPLE_RATE } from "../../../src/kit/assets";
import { VOICES } from "../../../src/sound/soundboard";
import { bakeSounds } from "../../../tools/bake/sounds";
import { CATALOGUE } from "../../../hal/hosts/games";

const baked = bakeSounds();

function wave(name) {
  const { offset, length } = CATALOGUE.effects.find((effect) => effect.name === name);
  return [...baked.subarray(offset, offset + length)];
}

const seconds = (samples) => samples.length / SAMPLE_RATE;
const part = (samples, from, to) => samples.slice(from * SAMPLE_RATE, to * SAMPLE_RATE);
const peak = (samples) => Math.max(...samples.map(Math.abs));
const sum = (values) => values.reduce((a, b) => a + b, 0);
const rms = (samples) => Math.sqrt(sum(samples.map((it) => it * it)) / samples.length);
const range = (from, to, step) => Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);

function power(samples, hz) {
  let real = 0;
  let imaginary = 0;
  samples.forEach((value, i) => {
    const windowed = value * Math.sin((Math.PI * i) / samples.length) ** 2;
    real += windowed * Math.cos((2 * Math.PI * hz * i) / SAMPLE_RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hz * i) / SAMPLE_RATE);
  });
  return real ** 2 + imaginary ** 2;
}

function strongest(samples, candidates) {
  const powers = candidates.map((hz) => power(samples, hz));
  return candidates[powers.indexOf(Math.max(...powers))];
}

/** The frequency of each cycle of a note, from one rise through zero to the next. */
function pitches(samples) {
  const rises = samples.flatMap((value, i) =>
    value <= 0 && samples[i + 1] > 0 ? [i + value / (value - samples[i + 1])] : [],
  );
  return rises.slice(1).map((time, i) => SAMPLE_RATE / (time - rises[i]));
}

/** The frequency that halves the power of the first 0.2 s. */
function middleHz(samples) {
  const bands = range(20, 5000, 20);
  const start = part(samples, 0, 0.2);
  const powers = bands.map((hz) => power(start, hz));
  return bands.find((_, i) => sum(powers.slice(0, i + 1)) >= sum(powers) / 2);
}

function expectNear(actual, expected, tolerance = 0.03) {
  expect(Math.abs(actual / expected - 1), `${actual} should be near ${expected}`).toBeLessThan(tolerance);
}

test("the same samples are baked every time", () => {
  expect(Buffer.from(bakeSounds().buffer).equals(Buffer.from(baked.buffer))).toBe(true);
});

test.each([
  ["lowThump", 90],
  ["highThump", 100],
])("%s is a note of %i Hz that ends before the fastest heartbeat's next", (name, hz) => {
  expectNear(strongest(wave(name), range(50, 140, 1)), hz);
  expect(seconds(wave(name))).toBeLessThan(0.2);
});

test.each([
  ["shipFire", 820, 110, 0.12],
  ["saucerFire", 830, 630, 0.03],
])("%s falls from %i to %i Hz and fades over 0.28 s", (name, from, to, lastCycleTolerance) => {
  const samples = wave(name);
  expectNear(pitches(samples)[0], from);
  expectNear(pitches(samples).at(-1), to, lastCycleTolerance);
  expect(seconds(samples)).toBe(0.28);
  expect(rms(part(samples, 0.25, 0.28))).toBeLessThan(rms(part(samples, 0, 0.03)) / 10);
});

test.each([
  ["largeSaucer", 500, 1420, 5.75],
  ["smallSaucer", 750, 1670, 8.25],
])("%s warbles from %i to %i Hz, %f times a second", (name, low, high, rate) => {
  const cycles = pitches(wave(name));
  expectNear(cycles[0], low);
  expectNear(Math.max(...cycles), high);
  expectNear(cycles.at(-1), low, 0.08);
  expectNear(1 / seconds(wave(name)), rate, 0.005);
});

test("explosions fade over 1 s, and are lower for larger things", () => {
  const explosions = ["largeExplosion", "mediumExplosion", "smallExplosion"].map(wave);
  for (const samples of explosions) {
    expect(seconds(samples)).toBe(1);
    const levels = [0, 0.25, 0.5, 0.75].map((time) => rms(part(samples, time, time + 0.25)));
    for (let i = 1; i < levels.length; i++) expect(levels[i]).toBeLessThan(levels[i - 1] * 0.7);
  }
  const [large, medium, small] = explosions.map(middleHz);
  expect(medium).toBeGreaterThan(large * 1.4);
  expect(small).toBeGreaterThan(medium * 1.4);
});

test("thrust is a steady rumble, and the shield a quieter hum", () => {
  const thrust = wave("thrust");
  expect(middleHz(thrust)).toBeLessThan(400);
  expectNear(rms(part(thrust, 0.5, 1)), rms(part(thrust, 0, 0.5)), 0.15);
  expectNear(strongest(wave("shield"), range(100, 1000, 5)), 220);
  expect(rms(wave("shield"))).toBeLessThan(rms(thrust));
});

test("an extra ship beeps at 3 kHz for 1.4 s, and slam is the same note held", () => {
  const sounding = (samples) =>
    range(0, samples.length - 16, 16).map((i) => Number(peak(samples.slice(i, i + 16)) > 1000));
  for (const name of ["extraShip", "slam"]) expect(strongest(wave(name), range(500, 7000, 100))).toBe(3000);
  expect(seconds(wave("extraShip"))).toBe(1.4);
  expect(sounding(wave("extraShip")).join("").match(/1+/g)).toHaveLength(10);
  expect(sounding(wave("slam"))).not.toContain(0);
});

test("a coin chimes two rising notes in under half a second", () => {
  const coin = wave("coin");
  const notes = range(500, 4000, 10);
  expectNear(strongest(part(coin, 0.1, 0.2), notes) / strongest(part(coin, 0, 0.08), notes), 1.5);
  expect(seconds(coin)).toBeLessThan(0.5);
});

test.each(["lowThump", "highThump", "thrust", "largeExplosion", "shield"])(
  "a speaker that gives nothing under 200 Hz still plays half the power of %s",
  (name) => {
    const start = part(wave(name), 0, 0.25);
    const between = (from, to) => sum(range(from, to, 5).map((hz) => power(start, hz)));
    expect(between(205, 1500)).toBeGreaterThan(between(5, 200));
  },
);

test("a loop bends no more sharply where it joins than it does elsewhere", () => {
  for (const { name } of CATALOGUE.effects.filter((effect) => effect.lasting)) {
    const samples = wave(name);
    const bends = (run) => run.slice(2).map((value, i) => value - 2 * run[i + 1] + run[i]);
    expect(peak(bends([...samples.slice(-2), ...samples.slice(0, 2)])), name).toBeLessThanOrEqual(peak(bends(samples)));
  }
});

test("every other effect starts and ends at rest, and none has a steady offset", () => {
  for (const { name, lasting } of CATALOGUE.effects) {
    const samples = wave(name);
    if (!lasting) expect(peak([samples[0], samples.at(-1)]), name).toBeLessThan(32);
    expect(Math.abs(sum(samples) / samples.length), name).toBeLessThan(peak(samples) / 50);
  }
});

test("the loudest effects that can share the four voices do not clip, and use most of the range", () => {
  const peaks = [];
  for (const { name, priority } of CATALOGUE.effects)
    peaks[priority] = Math.max(peaks[priority] ?? 0, peak(wave(name)));
  const loudest = sum(peaks.sort((a, b) => b - a).slice(0, VOICES));
  expect(loudest).toBeLessThanOrEqual(32767);
  expect(loudest).toBeGreaterThan(30000);
});
