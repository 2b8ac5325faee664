import type { Audio } from "../../hal/ports";
import type { Cues } from "../kit/sound";
import { type Effect, VOICES } from "./effects";

/** What one of the mixer's voices was last given. */
class Voice {
  priority = 0;
  /** The cue of the loop that it is playing, or 0. */
  loop = 0;
  /** The frame by which one playing has ended. */
  endsAt = 0;

  constructor(
    readonly next: Voice | undefined,
    readonly index: number,
  ) {}
}

/** Decides which effect plays on which voice. */
export class Soundboard {
  /** Since the last change of volume. After 414 days it turns into a double, which is only slower. */
  private frame = 0;
  /** The cues of the loops that are playing. */
  private loops = 0;
  /** Not yet told to the port. */
  private volume = -1;
  private readonly voices: Voice | undefined;

  /** By cue. Not a Map, which XS hashes in doubles. */
  private readonly effects: Readonly<Record<number, Effect>>;

  constructor(
    private readonly audio: Audio | undefined,
    effects: readonly Effect[],
  ) {
    this.effects = Object.fromEntries(effects.map((effect) => [1 << effect.number, effect]));
    for (let index = VOICES - 1; index >= 0; index--) this.voices = new Voice(this.voices, index);
  }

  /** Called once a frame, with a volume from 0 to 256. A change of volume ends the effects that are playing. */
  play(cues: Cues, volume: number): void {
    const cued = volume && cues.pending;
    cues.pending = 0;
    this.frame++;
    if (volume !== this.volume) this.changeVolume(volume);
    if (cued === this.loops) return;
    if (this.loops & ~cued) this.stopLoops(~cued);
    // A loop that has lost its voice is still cued, so it comes back as soon as one is free.
    let wanted = cued & ~this.loops;
    while (wanted) wanted &= ~this.start(this.effects[wanted & (0 - wanted)]);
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
    this.loops ^= voice.loop;
    voice.priority = voice.loop = voice.endsAt = 0;
    this.audio?.stop(voice.index);
  }

  /** Returns the cues that are dealt with: of several explosions in a frame, only the first, which is the largest, plays. */
  private start(effect: Effect): number {
    const priority = effect.priority;
    let voice = this.voices;
    while (voice && voice.priority !== priority) voice = voice.next;
    // Or two loops of one priority would restart each other in every frame.
    if (voice && effect.loop && (voice.loop || voice.endsAt > this.frame)) return effect.loop;
    if ((voice ??= this.weakestBelow(priority))) {
      this.loops ^= voice.loop ^ (voice.loop = effect.loop);
      voice.priority = priority;
      voice.endsAt = this.frame + effect.frames;
      this.audio?.play(voice.index, effect.number, effect.lasting);
    }
    return effect.family;
  }

  /** A free voice, or else the one that is playing the least important effect, if that is below this priority. */
  private weakestBelow(priority: number): Voice | undefined {
    let weakest: Voice | undefined;
    for (let voice = this.voices; voice; voice = voice.next) {
      if (voice.endsAt <= this.frame && !voice.loop) return voice;
      if (voice.priority < priority) priority = (weakest = voice).priority;
    }
    return weakest;
  }
}
