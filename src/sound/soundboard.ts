import type { Audio } from "../../hal/ports";
import type { Cues } from "../game/cues";
import { EFFECTS, VOICES, effectOf } from "./effects";

/** The frame count wraps here, after 207 days, so that it stays an integer. */
const FRAME_MASK = 0x3fffffff;

/** What one of the mixer's voices was last given. */
class Voice {
  priority = 0;
  /** The cue of the loop that it is playing, or 0. */
  loop = 0;
  started = 0;
  frames = 0;

  constructor(
    readonly next: Voice | undefined,
    readonly index: number,
  ) {}
}

/** Decides which effect plays on which voice. */
export class Soundboard {
  private frame = 0;
  /** Not yet told to the port. */
  private volume = -1;
  /** The cues of the loops that are playing. */
  private loops = 0;
  private readonly voices: Voice | undefined;

  constructor(private readonly audio: Audio | undefined) {
    for (let index = VOICES - 1; index >= 0; index--) this.voices = new Voice(this.voices, index);
  }

  /** Called once a frame, with a volume from 0 to 256. A change of volume ends the effects that are playing. */
  play(cues: Cues, volume: number): void {
    const cued = volume > 0 ? cues.pending : 0;
    cues.pending = 0;
    this.frame = (this.frame + 1) & FRAME_MASK;
    if (cued === this.loops && volume === this.volume) return;

    const audio = this.audio;
    if (audio === undefined) return;
    if (volume !== this.volume) this.changeVolume(audio, volume);
    else if (this.loops & ~cued) this.stopLoops(audio, ~cued);
    // A loop that has lost its voice is still cued, so it comes back as soon as one is free.
    let wanted = cued & ~this.loops;
    while (wanted) wanted &= ~this.start(audio, effectOf(wanted));
  }

  private changeVolume(audio: Audio, volume: number): void {
    for (let voice = this.voices; voice; voice = voice.next) this.stop(audio, voice);
    audio.setVolume((this.volume = volume));
  }

  private stopLoops(audio: Audio, cues: number): void {
    for (let voice = this.voices; voice; voice = voice.next) if (voice.loop & cues) this.stop(audio, voice);
  }

  private stop(audio: Audio, voice: Voice): void {
    this.loops ^= voice.loop;
    voice.priority = voice.loop = voice.frames = 0;
    audio.stop(voice.index);
  }

  /** Returns the cues that are dealt with: of several explosions in a frame, only the first and largest plays. */
  private start(audio: Audio, number: number): number {
    const effect = EFFECTS[number];
    let voice = this.voices;
    while (voice && voice.priority !== effect.priority) voice = voice.next;
    voice ??= this.weakestBelow(effect.priority);
    if (voice) {
      const loop = effect.lasting ? 1 << number : 0;
      this.loops ^= voice.loop ^ loop;
      voice.loop = loop;
      voice.priority = effect.priority;
      voice.started = this.frame;
      voice.frames = effect.frames;
      audio.play(voice.index, number, effect.lasting);
    }
    return effect.family;
  }

  /** A free voice, or else the one that is playing the least important effect, if that is below this priority. */
  private weakestBelow(priority: number): Voice | undefined {
    let weakest: Voice | undefined;
    for (let voice = this.voices; voice; voice = voice.next) {
      if (!voice.loop && ((this.frame - voice.started) & FRAME_MASK) >= voice.frames) return voice;
      if (voice.priority < (weakest?.priority ?? priority)) weakest = voice;
    }
    return weakest;
  }
}
