import AudioOut from "pins/audioout";
import Resource from "Resource";
import { EFFECTS, SAMPLE_RATE, SILENCE_LENGTH, VOICES } from "../../../src/sound/effects";
import type { Audio } from "../../ports";

const { Flush, RawSamples, Volume } = AudioOut;

/** The mixer's largest repeat count, about an hour of the shortest loop. `Infinity` would be a soft-float compare. */
const LOOP = 32767;

/**
 * The driver switches the output off whenever every voice is idle, which drops the samples still on their way out and
 * makes a DAC pop. So this voice plays silence when it has nothing else.
 */
const RESTING_VOICE = VOICES - 1;

/** The SDK's mixer, over a DAC or I2S. Every call flushes a queue before it adds to it, so none holds more than two. */
export class Speaker implements Audio {
  private readonly out = new AudioOut({ sampleRate: SAMPLE_RATE, bitsPerSample: 16, numChannels: 1, streams: VOICES });
  private readonly samples = new Resource("sounds.bin");
  private running = false;

  play(voice: number, effect: number, loop: boolean): void {
    const it = EFFECTS[effect];
    this.out.enqueue(voice, Flush);
    this.out.enqueue(voice, RawSamples, this.samples, loop ? LOOP : 1, it.offset, it.length);
    if (voice === RESTING_VOICE) this.rest();
  }

  stop(voice: number): void {
    this.out.enqueue(voice, Flush);
    if (voice === RESTING_VOICE) this.rest();
  }

  /** Ends what is playing, since the mixer would otherwise hold a new volume back until that had finished. */
  setVolume(level: number): void {
    const out = this.out;
    for (let voice = 0; voice < VOICES; voice++) {
      out.enqueue(voice, Flush);
      out.enqueue(voice, Volume, level);
    }
    this.rest();
    if (this.running === level > 0) return;
    this.running = level > 0;
    if (this.running) out.start();
    else out.stop();
  }

  private rest(): void {
    this.out.enqueue(RESTING_VOICE, RawSamples, this.samples, LOOP, 0, SILENCE_LENGTH);
  }
}
