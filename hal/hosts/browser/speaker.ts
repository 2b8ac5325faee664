import { EFFECTS, SAMPLE_RATE } from "../../../src/sound/effects";
import type { Audio } from "../../ports";

/** Cuts baked/sounds.bin into its effects. */
function effectsOf(sounds: ArrayBuffer): AudioBuffer[] {
  const samples = Float32Array.from(new Int16Array(sounds), (sample) => sample / 0x8000);
  return EFFECTS.map(({ offset, length }) => {
    const effect = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
    effect.copyToChannel(samples.subarray(offset, offset + length), 0);
    return effect;
  });
}

/** The cabinet's voices, in WebAudio. They are heard while it is plugged into the amplifier. */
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

/** The page's one output. It plays one speaker at a time. */
export class Amplifier {
  private readonly context = new AudioContext();
  private readonly effects: readonly AudioBuffer[];
  private plugged: Speaker | undefined;

  constructor(sounds: ArrayBuffer) {
    this.effects = effectsOf(sounds);
    // A browser lets sound start only on a key or a touch. In a hidden tab the game stands still, but a loop would not.
    for (const type of ["keydown", "pointerup", "gamepadconnected", "visibilitychange"]) {
      addEventListener(type, () => (document.hidden ? this.context.suspend() : this.context.resume()));
    }
  }

  newSpeaker(): Speaker {
    return new Speaker(this.context, this.effects);
  }

  plug(speaker: Speaker | undefined): void {
    if (speaker === this.plugged) return;
    this.plugged?.output.disconnect();
    speaker?.output.connect(this.context.destination);
    this.plugged = speaker;
  }
}
