import { EFFECTS, SILENCE_LENGTH, type EffectName } from "../../src/sound/effects";
import { fade, glide, noise, normalise, shape, together, tone, triangle, type Wave } from "./sound-synth";

/** An effect's peak as a part of full scale, and how to make it. Any four that can play at once sum to 1 or less. */
type Recipe = readonly [peak: number, make: (length: number) => Wave];

const PURE = [1];
const SOFT = [1, 0, -0.11, 0, 0.04];
const HOLLOW = [1, 0.15, 0.33, 0.08, 0.2, 0, 0.14, 0, 0.11];
const BELL = [1, 0.35, 0.15, 0.1];
/**
 * A small speaker gives nothing under 200 Hz, but the ear finds a low note from its harmonics.
 * These signs give the lowest peak, and so the loudest note.
 */
const DEEP = [1, -0.7, 0.9, 0.7, 0.55, -0.35, -0.22, -0.12, 0.06];

const ALARM_HZ = 3000;
const BEEPS = 10;

function thump(hz: number): Recipe {
  return [
    0.26,
    (length) =>
      fade(
        tone(length, () => hz, DEEP),
        0.8,
      ),
  ];
}

function shot(peak: number, fromHz: number, toHz: number): Recipe {
  return [peak, (length) => fade(tone(length, glide(fromHz, toHz), HOLLOW), 1)];
}

function warble(lowHz: number, highHz: number): Recipe {
  return [0.09, (length) => tone(length, triangle(lowHz, highHz), SOFT)];
}

function explosion(lowHz: number, highHz: number): Recipe {
  return [0.36, (length) => fade(noise(length, lowHz, glide(highHz, highHz / 2)), 2)];
}

function alarm(length: number): Wave {
  return tone(length, () => ALARM_HZ, PURE);
}

/** On for the first half of each beep's time, with rounded edges. */
function beeping(progress: number): number {
  return Math.max(0, Math.min(1, 8 * Math.sin(2 * Math.PI * BEEPS * progress)));
}

function bell(length: number, hz: number, steepness: number): Wave {
  return fade(
    tone(length, () => hz, BELL),
    steepness,
  );
}

/** Two notes that beat against each other once a loop. */
function hum(length: number): Wave {
  return together(
    tone(length, () => 220, SOFT),
    normalise(
      tone(length, () => 224, BELL),
      0.4,
    ),
  );
}

const RECIPES: Record<EffectName, Recipe> = {
  lowThump: thump(90),
  highThump: thump(100),
  shipFire: shot(0.18, 820, 110),
  saucerFire: shot(0.14, 830, 630),
  largeSaucer: warble(500, 1420),
  smallSaucer: warble(750, 1670),
  thrust: [0.16, (length) => noise(length, 130, () => 380)],
  largeExplosion: explosion(110, 750),
  mediumExplosion: explosion(170, 1500),
  smallExplosion: explosion(280, 3000),
  extraShip: [0.1, (length) => shape(alarm(length), beeping)],
  slam: [0.1, alarm],
  coin: [0.19, (length) => together(bell(length, 1047, 6), bell(length * 0.8, 1568, 2.5))],
  shield: [0.1, hum],
};

/** The contents of baked/sounds.bin, laid out as `EFFECTS` says. */
export function bakeSounds(): Int16Array {
  const samples = new Int16Array(EFFECTS.reduce((sum, { length }) => sum + length, SILENCE_LENGTH));
  for (const { name, offset, length } of EFFECTS) {
    const [peak, make] = RECIPES[name];
    samples.set(normalise(make(length), peak * 32767).map(Math.round), offset);
  }
  return samples;
}
