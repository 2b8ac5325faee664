/** Decides which effect plays on which voice, and lays the effects out in the baked sounds. */
import type { Audio } from "../../hal/ports";
import type { Cues, Sound } from "../kit/assets";

export const VOICES = 4;

/** What one of the mixer's voices was last given. */
class Voice {
  priority = 0;
  /** The cue of the loop that it is playing, or 0. */
  loop = 0;
  startedAt = 0;
  /** The frame by which one playing has ended. */
  endsAt = 0;

  constructor(
    readonly next: Voice | undefined,
    readonly index: number,
  ) {}
}

export class Soundboard {
  /** Frames since the last change of volume. After 414 days it turns into a double, which is only slower. */
  private frame = 0;
  /** The cues of the loops that are playing. */
  private loops = 0;
  /** What the port was last told, or -1 at first. */
  private volume = -1;
  private readonly voices: Voice | undefined;
  /** The bank of the last frame's cues. */
  private bank = 0;
  /** How many of the effects are Rubble's own. They come first. */
  private readonly shared: number;

  constructor(
    private readonly audio: Audio | undefined,
    private readonly effects: readonly Effect[],
  ) {
    this.shared = effects.filter(({ bank }) => bank === 0).length;
    for (let index = VOICES - 1; index >= 0; index--) this.voices = new Voice(this.voices, index);
  }

  /** Called once a frame, with a volume from 0 to 256. A change of volume ends the effects that are playing. */
  play(cues: Cues, volume: number): void {
    const cued = volume > 0 ? cues.pending : 0;
    cues.pending = 0;
    this.frame++;
    if (volume !== this.volume) this.changeVolume(volume);
    if (cues.bank !== this.bank) this.changeBank(cues.bank);
    if (cued === this.loops) return;
    if (this.loops & ~cued) this.stopLoops(~cued);
    // A loop that has lost its voice is still cued, so it comes back as soon as one is free.
    let wanted = cued & ~this.loops;
    while (wanted) {
      const lowest = wanted & (0 - wanted);
      const bit = 31 - Math.clz32(lowest);
      this.start(this.effects[bit < this.shared ? bit : this.bank + bit - this.shared]);
      wanted &= ~lowest;
    }
  }

  /** The last game's loops end, since their cues now stand for other sounds. */
  private changeBank(bank: number): void {
    this.stopLoops(-1 << this.shared);
    this.bank = bank;
  }

  private changeVolume(volume: number): void {
    for (let voice = this.voices; voice; voice = voice.next) this.stop(voice);
    this.frame = 0;
    this.volume = volume;
    this.audio?.setVolume(volume);
  }

  private stopLoops(cues: number): void {
    for (let voice = this.voices; voice; voice = voice.next) if (voice.loop & cues) this.stop(voice);
  }

  private stop(voice: Voice): void {
    this.loops &= ~voice.loop;
    voice.priority = voice.loop = voice.endsAt = 0;
    this.audio?.stop(voice.index);
  }

  private start(effect: Effect): void {
    const priority = effect.priority;
    let voice = this.voices;
    while (voice && voice.priority !== priority) voice = voice.next;
    // Of several explosions in a frame only the first, which is the largest, plays.
    if (voice?.startedAt === this.frame) return;
    // A loop waits for its voice. Otherwise two loops of one priority would restart each other in every frame.
    if (voice && effect.loop && (voice.loop || voice.endsAt > this.frame)) return;
    voice ??= this.weakestBelow(priority);
    if (!voice) return;
    this.loops = (this.loops & ~voice.loop) | effect.loop;
    voice.loop = effect.loop;
    voice.priority = priority;
    voice.startedAt = this.frame;
    voice.endsAt = this.frame + effect.frames;
    this.audio?.play(voice.index, effect.number, effect.lasting);
  }

  /** A free voice, or else the one that is playing the least important effect, if that is below this priority. */
  private weakestBelow(priority: number): Voice | undefined {
    let weakest: Voice | undefined;
    for (let voice = this.voices; voice; voice = voice.next) {
      if (voice.endsAt <= this.frame && !voice.loop) return voice;
      if (voice.priority < (weakest?.priority ?? priority)) weakest = voice;
    }
    return weakest;
  }
}

/** A sound, with all that is worked out in advance for playing it. */
export interface Effect extends Sound, Clip {
  /** Its cue, if it is lasting; otherwise 0. */
  readonly loop: number;
  /** What `Audio.play` calls it. */
  readonly number: number;
  /** At least as many frames as one playing takes. */
  readonly frames: number;
}

/** One for each sound, in the same order. */
export function effectsOf(sounds: readonly Sound[]): readonly Effect[] {
  let end = PRELUDE_LENGTH;
  const effects = sounds.map((sound, number): Effect => {
    const clip = { offset: end, length: sound.ms * SAMPLES_PER_MS };
    end += clip.length;
    const loop = sound.lasting ? sound.cue : 0;
    return Object.freeze({ ...sound, ...clip, loop, number, frames: (sound.ms >> 4) + 1 });
  });
  return Object.freeze(effects);
}

/** The baked sounds are signed 16-bit little-endian mono samples, at `SAMPLE_RATE`. */
const SAMPLES_PER_MS = 16;

/** A run of samples in the baked sounds. They start with these three, which a driver plays around the effects. */
export interface Clip {
  readonly offset: number;
  readonly length: number;
}

/** It lasts only 2 ms, because it is looped, and whatever is queued behind it waits for the end of a loop. */
export const SILENCE: Clip = Object.freeze({ offset: 0, length: 32 });
/** As SILENCE, but higher by a quarter of one step of an 8-bit DAC. */
export const QUARTER_STEP: Clip = Object.freeze({ offset: 32, length: 32 });
/** From the lowest sample, which a DAC gives as 0 V, to silence. It takes 64 ms, which is too slow to be heard. */
export const RISE: Clip = Object.freeze({ offset: 64, length: 1024 });
export const PRELUDE_LENGTH = RISE.offset + RISE.length;
