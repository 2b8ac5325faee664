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
    for (let wanted = cued & ~this.loops; wanted !== 0;) {
      const effect = effectOf(wanted);
      wanted ^= 1 << effect;
      this.start(audio, effect);
    }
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
    voice.priority = voice.loop = 0;
    audio.stop(voice.index);
  }

  private start(audio: Audio, effect: number): void {
    const { priority, lasting, frames } = EFFECTS[effect];
    const voice = this.voiceFor(priority);
    if (voice === undefined) return;
    const loop = lasting ? 1 << effect : 0;
    this.loops ^= voice.loop ^ loop;
    voice.priority = priority;
    voice.loop = loop;
    voice.started = this.frame;
    voice.frames = frames;
    audio.play(voice.index, effect, lasting);
  }

  /** The voice that this priority had last, or else a free one, or else the least important below it. */
  private voiceFor(priority: number): Voice | undefined {
    let chosen: Voice | undefined;
    let lowest = priority;
    for (let voice = this.voices; voice; voice = voice.next) {
      if (voice.priority === priority) return voice;
      if (lowest === 0) continue;
      const claim = voice.loop || ((this.frame - voice.started) & FRAME_MASK) < voice.frames ? voice.priority : 0;
      if (claim < lowest) {
        lowest = claim;
        chosen = voice;
      }
    }
    return chosen;
  }
}
