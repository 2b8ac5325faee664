import type { Wave } from "./art";
import { declaring, integer, SHARED_ASSETS } from "./assets";

/** Samples a second, which I2S amplifiers accept. */
export const SAMPLE_RATE = 16000;
/** Each has a bit of a positive int32, so that a frame with no new sound costs one comparison. */
const MOST_SOUNDS = 31;

/** Only the baker sees `make`. It is left out of an image, with whatever only it uses. */
export interface SoundOptions {
  readonly name: string;
  /** Its length, or that of its loop. */
  readonly ms: number;
  /** It loops for as long as it is played in every tick. */
  readonly lasting?: boolean;
  /**
   * A higher priority takes a voice from a lower, and sounds of equal priority share one. Unless told, 75, which is
   * between the ship's shot and an explosion; or for a lasting sound 35, which is just above thrust.
   */
  readonly priority?: number;
  /** Its loudest sample, in whole percent of full scale. 18 unless told, as for the ship's shot. */
  readonly peak?: number;
  /** Returns `length` samples, at any scale. */
  readonly make: (length: number) => Wave;
}

export class Sound {
  /** Its bit in `Cues`. It is settled once all modules have loaded. */
  cue: number;
  readonly name: string;
  readonly lasting: boolean;
  readonly priority: number;
  readonly ms: number;
  readonly peak: number;

  constructor(
    readonly options: SoundOptions,
    cue: number,
  ) {
    this.cue = cue;
    this.name = options.name;
    this.lasting = options.lasting ?? false;
    this.priority = integer(options.priority ?? (this.lasting ? 35 : 75));
    this.ms = integer(options.ms);
    this.peak = integer(options.peak ?? 18);
  }
}

/** Declares a sound, at the top level of a file. */
export function sound(options: SoundOptions): Sound {
  const { sounds } = declaring.into;
  // A game's tests never number the sounds, so even this first bit must be no other sound's.
  const before = sounds === SHARED_ASSETS.sounds ? 0 : SHARED_ASSETS.sounds.all.length;
  return sounds.add(new Sound(Object.freeze(options), 1 << (before + sounds.all.length)));
}

/** Gives every sound its bit, group by group, and in each from the most important. Among equals the first by name wins. */
export function numberSounds(groups: readonly (readonly Sound[])[]): readonly Sound[] {
  const sounds = groups.flatMap((it) => [...it].sort((a, b) => b.priority - a.priority || (a.name < b.name ? -1 : 1)));
  if (sounds.length > MOST_SOUNDS) {
    const { name } = sounds[MOST_SOUNDS];
    throw new Error(`With "${name}" there are over ${MOST_SOUNDS} sounds, Rubble's own included. Use fewer.`);
  }
  sounds.forEach((it, number) => {
    if (it.cue !== 1 << number) it.cue = 1 << number;
    Object.freeze(it);
  });
  return Object.freeze(sounds);
}

/** The sounds asked for since the last frame. Whoever plays them clears them. */
export class Cues {
  /** A bit for each. */
  pending = 0;

  /** A lasting sound must be played in every tick of it. */
  play(sound: Sound): void {
    this.pending |= sound.cue;
  }
}
