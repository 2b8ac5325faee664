import AudioOut from "pins/audioout";
import { type Effect, QUARTER_STEP, RISE, VOICES } from "../../../../src/sound/soundboard";
import { FOREVER, FULL_VOLUME, Speaker } from "../../moddable/audio";

const RAMP_VOICE = VOICES - 1;
/** No effect peaks below this, in percent of full scale: 5 of the DAC's steps. Fewer would turn a note into a buzz. */
const LEAST_PEAK = 4;
/** For each peak that an effect can have, the volume that brings it down to `LEAST_PEAK`. */
const LEAST_VOLUMES = Object.freeze(
  Array.from({ length: 101 }, (_, peak) => ((LEAST_PEAK * FULL_VOLUME) / Math.max(peak, LEAST_PEAK)) | 0),
);

/**
 * The mixer on the ESP32's 8-bit DAC. It rises gently from 0 V to mid-scale at power-on, and is never stopped: ESP-IDF
 * keeps its chain of buffers over a stop, and would play them out of order at the next start, with a thump.
 */
export class DacSpeaker extends Speaker {
  private isRising = true;

  constructor() {
    // The SDK rounds down to 8 bits, so a fading effect would end in a square wave. Two resting voices add half a step.
    super(QUARTER_STEP);
    this.stopAll();
    this.queue(RAMP_VOICE, RISE, 1);
    this.out.enqueue(RAMP_VOICE, AudioOut.Callback, 0);
    this.queue(RAMP_VOICE, this.silence, FOREVER);
    this.out.callback = () => void (this.isRising = false);
    this.out.start();
  }

  override play(voice: number, effect: number, loop: boolean): void {
    if (this.level > 0 && !(this.isRising && voice === RAMP_VOICE)) super.play(voice, effect, loop);
  }

  override stop(voice: number): void {
    if (!(this.isRising && voice === RAMP_VOICE)) super.stop(voice);
  }

  override setVolume(level: number): void {
    this.level = level;
    this.stopAll();
  }

  /** As the level falls, each effect nears the least peak, so the loud ones fall furthest. */
  protected override volumeOf({ peak }: Effect): number {
    const least = LEAST_VOLUMES[peak];
    return least + (((FULL_VOLUME - least) * this.level) >> 8);
  }
}
