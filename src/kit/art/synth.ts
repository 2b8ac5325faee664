/** The parts that effects are made from. Each returns `length` samples at any scale. */
import { SAMPLE_RATE } from "../assets";

/** A value that changes over an effect. `progress` goes from 0 to 1. */
export type Curve = (progress: number) => number;

export type Wave = number[];

/** Strengths of harmonics, for `tone`. */
export const Timbre = {
  pure: [1],
  soft: [1, 0, -0.11, 0, 0.04],
  hollow: [1, 0.15, 0.33, 0.08, 0.2, 0, 0.14, 0, 0.11],
  bell: [1, 0.35, 0.15, 0.1],
  /**
   * A small speaker gives nothing under 200 Hz, but the ear finds a low note from its harmonics.
   * These signs give the lowest peak, and so the loudest note.
   */
  deep: [1, -0.7, 0.9, 0.7, 0.55, -0.35, -0.22, -0.12, 0.06],
} as const;

/** Harmonics fade out below half the sample rate, past which they would fold back as false notes. */
const TOP_HZ = 7600;
const TOP_FADE_HZ = 1500;

function sample(length: number, curve: Curve): Wave {
  return Array.from({ length }, (_, index) => curve(index / length));
}

function curveOf(value: number | Curve): Curve {
  return typeof value === "number" ? () => value : value;
}

/** Moves by equal musical steps. */
export function glide(from: number, to: number): Curve {
  return (progress) => from * (to / from) ** progress;
}

/** Goes straight up and straight back, once. */
export function triangle(low: number, high: number): Curve {
  return (progress) => high - (high - low) * Math.abs(2 * progress - 1);
}

/** A note with these strengths of harmonic. It is retuned by under half a cycle in all, so that it can loop. */
export function tone(length: number, hz: number | Curve, harmonics: readonly number[] = Timbre.pure): Wave {
  const pitches = sample(length, curveOf(hz));
  const cycles = pitches.reduce((sum, pitch) => sum + pitch) / SAMPLE_RATE;
  const radiansPerHz = (2 * Math.PI * Math.round(cycles)) / cycles / SAMPLE_RATE;
  let phase = 0;
  return pitches.map((pitch) => {
    const value = harmonics.reduce((sum, strength, index) => {
      const room = Math.max(0, Math.min(1, (TOP_HZ - (index + 1) * pitch) / TOP_FADE_HZ));
      return sum + room * strength * Math.sin((index + 1) * phase);
    }, 0);
    phase += pitch * radiansPerHz;
    return value;
  });
}

/** A two-pole state-variable filter. It hears the wave twice, so that its output joins up as a loop. */
function filter(wave: Wave, pass: "low" | "high", hz: Curve): Wave {
  let band = 0;
  let low = 0;
  const step = (input: number, index: number): number => {
    const gain = Math.tan((Math.PI * hz(index / wave.length)) / SAMPLE_RATE);
    const high = (input - (Math.SQRT2 + gain) * band - low) / (1 + gain * (Math.SQRT2 + gain));
    const nextBand = band + gain * high;
    const nextLow = low + gain * nextBand;
    band = nextBand + gain * high;
    low = nextLow + gain * nextBand;
    return pass === "low" ? nextLow : high;
  };
  wave.forEach(step);
  return wave.map(step);
}

/** Noise between two frequencies, the same every time, with its peaks squashed so that it is loud for their height. */
export function noise(length: number, lowHz: number, highHz: number | Curve): Wave {
  let state = lowHz;
  const white = sample(length, () => (state = (Math.imul(state, 1664525) + 1013904223) | 0));
  const band = filter(filter(white, "low", curveOf(highHz)), "high", () => lowHz);
  return normalise(band, 2.5).map(Math.tanh);
}

/** Multiplies a wave by a loudness that changes. */
export function shape(wave: Wave, loudness: Curve): Wave {
  return wave.map((value, index) => value * loudness(index / wave.length));
}

/** Rises in 2 ms, so as not to click, and dies away to nothing: sooner for a greater `steepness`. */
export function fade(wave: Wave, steepness: number): Wave {
  const attack = (0.002 * SAMPLE_RATE) / wave.length;
  return shape(wave, (progress) => Math.min(1, progress / attack) * (1 - progress) ** steepness);
}

/** Plays waves together, so that they all end at once. The first is the longest. */
export function together(...waves: Wave[]): Wave {
  const { length } = waves[0];
  return waves[0].map((_, index) => waves.reduce((sum, wave) => sum + (wave[index - length + wave.length] ?? 0), 0));
}

/** Scales a wave so that its highest sample is `peak`. */
export function normalise(wave: Wave, peak: number): Wave {
  const scale = peak / wave.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return wave.map((value) => value * scale);
}
