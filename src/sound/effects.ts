import { Cue } from "../game/cues";
import { PRELUDE_LENGTH } from "./prelude";

/** baked/sounds.bin holds signed 16-bit little-endian mono samples at this rate, which I2S amplifiers accept. */
export const SAMPLE_RATE = 16000;
const SAMPLES_PER_MS = 16;

export type EffectName = keyof typeof Cue;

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
  readonly name: EffectName;
  /** In percent of full scale. Any four that can play at once sum to 99 or less. */
  readonly peak: number;
  /** At least as many frames as one playing takes. */
  readonly frames: number;
  /** Where it lies in baked/sounds.bin, in samples. */
  readonly offset: number;
  readonly length: number;
}

interface Row {
  readonly priority: number;
  readonly peak: number;
  readonly ms: number;
  readonly lasting?: true;
}

function layOut(rows: Record<EffectName, Row>): readonly Effect[] {
  const effects: Effect[] = [];
  const names = Object.keys(rows) as EffectName[];
  let offset = PRELUDE_LENGTH;
  for (const name of names) {
    const { priority, peak, ms, lasting = false } = rows[name];
    const family = names.reduce((cues, other) => (rows[other].priority === priority ? cues | Cue[other] : cues), 0);
    const frames = (ms >> 4) + 1;
    const length = ms * SAMPLES_PER_MS;
    const number = 31 - Math.clz32(Cue[name]);
    const loop = lasting ? Cue[name] : 0;
    effects[number] = Object.freeze({ priority, family, loop, frames, number, lasting, offset, length, peak, name });
    offset += length;
  }
  return Object.freeze(effects);
}

/** By the number that `Audio.play` takes. */
export const EFFECTS = layOut({
  slam: { priority: 11, peak: 10, ms: 100, lasting: true },
  coin: { priority: 10, peak: 19, ms: 450 },
  extraShip: { priority: 9, peak: 10, ms: 1400 },
  largeExplosion: { priority: 8, peak: 36, ms: 1000 },
  mediumExplosion: { priority: 8, peak: 36, ms: 1000 },
  smallExplosion: { priority: 8, peak: 36, ms: 1000 },
  shipFire: { priority: 7, peak: 18, ms: 280 },
  smallSaucer: { priority: 6, peak: 9, ms: 121, lasting: true },
  largeSaucer: { priority: 5, peak: 9, ms: 174, lasting: true },
  shield: { priority: 4, peak: 10, ms: 250, lasting: true },
  thrust: { priority: 3, peak: 16, ms: 1000, lasting: true },
  saucerFire: { priority: 2, peak: 14, ms: 280 },
  lowThump: { priority: 1, peak: 26, ms: 133 },
  highThump: { priority: 1, peak: 26, ms: 130 },
});

/** By `Cue` bit. */
export const EFFECT_OF: Readonly<Record<number, Effect>> = Object.freeze(
  Object.fromEntries(EFFECTS.map((effect) => [Cue[effect.name], effect])),
);

export const VOICES = 4;
