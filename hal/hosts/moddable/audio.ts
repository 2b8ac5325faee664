import AudioOut from "pins/audioout";
import Resource from "Resource";
import { SAMPLE_RATE } from "../../../src/kit/assets";
import { type Clip, type Effect, SILENCE, VOICES } from "../../../src/sound/soundboard";
import type { Audio } from "../../ports";
import { CATALOGUE } from "../games";

const { Flush, RawSamples, Volume } = AudioOut;

/** Repeats a clip until another is queued. The mixer reads this as -1, and `Infinity` would cost a soft-float compare. */
export const FOREVER = 0xffff;

export const FULL_VOLUME = 256;

/**
 * If every voice is ever idle, the mixer switches its output off, and can miss the call that should wake it. So the
 * last two voices rest on silence when they have nothing else: while one is flushed, the other is busy.
 */
const FIRST_RESTING_VOICE = VOICES - 2;

/** The SDK's mixer. */
export class Speaker implements Audio {
  protected readonly out = new AudioOut({
    sampleRate: SAMPLE_RATE,
    bitsPerSample: 16,
    numChannels: 1,
    streams: VOICES,
  });
  private readonly samples = new Resource("sounds.bin");
  protected level = 0;

  constructor(protected readonly silence = SILENCE) {}

  play(voice: number, effect: number, loop: boolean): void {
    const it = CATALOGUE.effects[effect];
    this.restart(voice, this.volumeOf(it));
    this.queue(voice, it, loop ? FOREVER : 1);
    if (loop || voice < FIRST_RESTING_VOICE) return;
    this.out.enqueue(voice, Volume, FULL_VOLUME);
    this.queue(voice, this.silence, FOREVER);
  }

  stop(voice: number): void {
    if (voice < FIRST_RESTING_VOICE) this.out.enqueue(voice, Flush);
    else this.rest(voice);
  }

  setVolume(level: number): void {
    const wasOn = this.level > 0;
    this.level = level;
    this.stopAll();
    if (level > 0 && !wasOn) this.out.start();
    if (level === 0 && wasOn) this.out.stop();
  }

  protected volumeOf(_effect: Effect): number {
    return this.level;
  }

  protected stopAll(): void {
    for (let voice = 0; voice < VOICES; voice++) this.stop(voice);
  }

  protected queue(voice: number, clip: Clip, times: number): void {
    this.out.enqueue(voice, RawSamples, this.samples, times, clip.offset, clip.length);
  }

  private rest(voice: number): void {
    this.restart(voice, FULL_VOLUME);
    this.queue(voice, this.silence, FOREVER);
  }

  /** On an empty queue the SDK sets a volume without its lock, and the mixer could see no voices. So silence leads. */
  private restart(voice: number, volume: number): void {
    this.out.enqueue(voice, Flush);
    this.queue(voice, SILENCE, FOREVER);
    this.out.enqueue(voice, Volume, volume);
  }
}
