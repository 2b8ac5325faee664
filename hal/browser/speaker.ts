import { EFFECTS, SAMPLE_RATE } from "../../src/sound/effects";
import type { Audio } from "../ports";

/** Cuts baked/sounds.bin into its effects. */
export function effectsOf(sounds: ArrayBuffer): AudioBuffer[] {
  const samples = Float32Array.from(new Int16Array(sounds), (sample) => sample / 0x8000);
  return EFFECTS.map(({ offset, length }) => {
    const effect = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
    effect.copyToChannel(samples.subarray(offset, offset + length), 0);
    return effect;
  });
}

/** The cabinet's voices, in WebAudio. They are heard while `output` is connected. */
export class Speaker implements Audio {
  readonly output: GainNode;
  private readonly voices: (AudioBufferSourceNode | undefined)[] = [];

  constructor(
    private readonly context: BaseAudioContext,
    private readonly effects: readonly AudioBuffer[],
  ) {
    this.output = new GainNode(context, { gain: 0 });
  }

  play(voice: number, effect: number, loop: boolean): void {
    this.stop(voice);
    const source = new AudioBufferSourceNode(this.context, { buffer: this.effects[effect], loop });
    source.connect(this.output);
    source.start();
    this.voices[voice] = source;
  }

  stop(voice: number): void {
    this.voices[voice]?.stop();
  }

  setVolume(level: number): void {
    this.output.gain.value = level / 256;
  }
}
