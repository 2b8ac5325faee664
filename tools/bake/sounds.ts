import { EFFECTS, type EffectName } from "../../src/sound/effects";
import { PRELUDE_LENGTH } from "../../src/sound/prelude";
import { bakePrelude } from "./sound-prelude";
import { fade, glide, noise, normalise, shape, together, tone, triangle, type Wave } from "./sound-synth";

type Recipe = (length: number) => Wave;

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
  return (length) =>
    fade(
      tone(length, () => hz, DEEP),
      0.8,
    );
}

function shot(fromHz: number, toHz: number): Recipe {
  return (length) => fade(tone(length, glide(fromHz, toHz), HOLLOW), 1);
}

function warble(lowHz: number, highHz: number): Recipe {
  return (length) => tone(length, triangle(lowHz, highHz), SOFT);
}

function explosion(lowHz: number, highHz: number): Recipe {
  return (length) => fade(noise(length, lowHz, glide(highHz, highHz / 2)), 2);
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
  shipFire: shot(820, 110),
  saucerFire: shot(830, 630),
  largeSaucer: warble(500, 1420),
  smallSaucer: warble(750, 1670),
  thrust: (length) => noise(length, 130, () => 380),
  largeExplosion: explosion(110, 750),
  mediumExplosion: explosion(170, 1500),
  smallExplosion: explosion(280, 3000),
  extraShip: (length) => shape(alarm(length), beeping),
  slam: alarm,
  coin: (length) => together(bell(length, 1047, 6), bell(length * 0.8, 1568, 2.5)),
  shield: hum,
};

/** The contents of baked/sounds.bin, laid out as `EFFECTS` says. */
export function bakeSounds(): Int16Array {
  const samples = new Int16Array(EFFECTS.reduce((sum, { length }) => sum + length, PRELUDE_LENGTH));
  samples.set(bakePrelude());
  for (const { name, peak, offset, length } of EFFECTS) {
    samples.set(normalise(RECIPES[name](length), (peak / 100) * 32767).map(Math.round), offset);
  }
  return samples;
}
