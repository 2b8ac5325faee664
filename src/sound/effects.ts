import type { Sound } from "../kit/sound";
import { PRELUDE_LENGTH } from "./prelude";

/** The baked sounds are signed 16-bit little-endian mono samples, at `SAMPLE_RATE`. */
const SAMPLES_PER_MS = 16;

/** A sound, with all that is worked out in advance for playing it. */
export interface Effect {
  /** A higher priority takes a voice from a lower. Effects of equal priority share one voice. */
  readonly priority: number;
  /** The cues of the effects that share its voice, its own included. */
  readonly family: number;
  /** Loops for as long as it is cued. */
  readonly lasting: boolean;
  /** Its cue, if it is lasting; otherwise 0. */
  readonly loop: number;
  /** What `Audio.play` calls it. */
  readonly number: number;
  readonly name: string;
  /** In percent of full scale. Any four that can play at once sum to 99 or less. */
  readonly peak: number;
  /** At least as many frames as one playing takes. */
  readonly frames: number;
  /** Where it lies in the baked sounds, in samples. */
  readonly offset: number;
  readonly length: number;
}

/** In the same order, which gives each the number that `Audio.play` takes. */
export function effectsOf(sounds: readonly Sound[]): readonly Effect[] {
  let end = PRELUDE_LENGTH;
  const effects = sounds.map(({ name, cue, priority, lasting, ms, peak }, number): Effect => {
    const family = sounds.reduce((cues, other) => (other.priority === priority ? cues | other.cue : cues), 0);
    const frames = (ms >> 4) + 1;
    const length = ms * SAMPLES_PER_MS;
    const offset = end;
    end += length;
    const loop = lasting ? cue : 0;
    return Object.freeze({ priority, family, loop, frames, number, lasting, offset, length, peak, name });
  });
  return Object.freeze(effects);
}

export const VOICES = 4;
