import { SAMPLE_RATE } from "../../../src/kit/assets";
import type { Audio } from "../../ports";
import { CATALOGUE } from "../games";

declare global {
  interface Navigator {
    /** Safari's. */
    readonly audioSession?: { type: string };
  }
}

/** The cabinet's voices. They are heard while it is plugged into the amplifier, and cost nothing while it is not. */
export class Speaker implements Audio {
  level = 0;
  /** By voice. */
  readonly loops = new Map<number, number>();
  output: Amplifier | undefined;

  play(voice: number, effect: number, loop: boolean): void {
    if (loop) this.loops.set(voice, effect);
    else this.loops.delete(voice);
    this.output?.play(voice, effect, loop);
  }

  stop(voice: number): void {
    this.loops.delete(voice);
    this.output?.stop(voice);
  }

  setVolume(level: number): void {
    this.level = level;
  }
}

/** The page's one output, in WebAudio. It plays one speaker at a time. */
export class Amplifier {
  private readonly context = new AudioContext();
  private readonly gain = new GainNode(this.context);
  private readonly voices = new Map<number, AudioBufferSourceNode>();
  private readonly effects: readonly AudioBuffer[];
  private plugged: Speaker | undefined;

  constructor(sounds: ArrayBuffer) {
    const samples = new Float32Array(new Int16Array(sounds)).map((sample) => sample / 0x8000);
    this.effects = CATALOGUE.effects.map(({ offset, length }) => {
      const effect = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
      effect.copyToChannel(samples.subarray(offset, offset + length), 0);
      return effect;
    });
    this.gain.connect(this.context.destination);
    // A browser lets sound start only on a key or a touch. In a hidden tab the game stands still, but a loop would not.
    for (const type of ["keydown", "pointerup", "gamepadconnected", "visibilitychange"]) {
      addEventListener(type, () => (document.hidden ? this.context.suspend() : this.context.resume()));
    }
  }

  /** Call it at each refresh. */
  plug(speaker: Speaker | undefined): void {
    this.gain.gain.value = (speaker?.level ?? 0) / 256;
    if (speaker === this.plugged) return;
    if (this.plugged) this.plugged.output = undefined;
    for (const voice of this.voices.keys()) this.stop(voice);
    if (speaker) speaker.output = this;
    speaker?.loops.forEach((effect, voice) => this.play(voice, effect, true));
    // An iPhone's silent switch mutes every kind of session but this, which also stops other music.
    if (navigator.audioSession) navigator.audioSession.type = speaker ? "playback" : "auto";
    this.plugged = speaker;
  }

  play(voice: number, effect: number, loop: boolean): void {
    this.stop(voice);
    const source = new AudioBufferSourceNode(this.context, { buffer: this.effects[effect], loop });
    source.connect(this.gain);
    source.start();
    this.voices.set(voice, source);
  }

  stop(voice: number): void {
    this.voices.get(voice)?.stop();
    this.voices.delete(voice);
  }
}
