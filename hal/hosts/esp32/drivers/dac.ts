import AudioOut from "pins/audioout";
import { type Effect, VOICES } from "../../../../src/sound/effects";
import { type Clip, FALL, FLOOR, QUARTER_STEP, RISE } from "../../../../src/sound/prelude";
import { FOREVER, FULL_VOLUME, Speaker } from "../../moddable/audio";

const RAMP_VOICE = VOICES - 1;
/** Loops of the floor, 64 ms in all. The mixer runs up to 54 ms ahead of the DAC, and stopping drops what lies between. */
const DRAIN = 32;
/** No effect peaks below this, in percent of full scale: 5 of the DAC's steps. Fewer would turn a note into a buzz. */
const LEAST_PEAK = 4;
/** By an effect's peak. */
const LEAST_VOLUMES = Object.freeze(
  Array.from({ length: 101 }, (_, peak) => ((LEAST_PEAK * FULL_VOLUME) / Math.max(peak, LEAST_PEAK)) | 0),
);

const [OFF, RISING, ON, FALLING] = [0, 1, 2, 3];

interface Wish {
  effect: number | undefined;
  loop: boolean;
}

/**
 * The mixer on the ESP32's 8-bit DAC, which is at 0 V while off and at mid-scale in silence. It ramps between the
 * two, since a step would thump. What is asked for during a ramp waits for its end.
 */
export class DacSpeaker extends Speaker {
  private state = OFF;
  private readonly wishes = Array.from({ length: VOICES }, (): Wish => ({ effect: undefined, loop: false }));

  constructor() {
    // The SDK rounds down to 8 bits, so a fading effect would end in a square wave. Two resting voices add half a step.
    super(QUARTER_STEP);
    this.queue(RAMP_VOICE, FLOOR, FOREVER);
    this.out.callback = () => this.rampEnded();
  }

  override play(voice: number, effect: number, loop: boolean): void {
    if (this.state === ON) return super.play(voice, effect, loop);
    this.wishes[voice].effect = effect;
    this.wishes[voice].loop = loop;
  }

  override stop(voice: number): void {
    if (this.state === ON) super.stop(voice);
    else this.wishes[voice].effect = undefined;
  }

  override setVolume(level: number): void {
    this.level = level;
    this.stopAll();
    if (this.state === ON && level === 0) this.fall();
    if (this.state !== OFF || level === 0) return;
    this.rise();
    this.out.start();
  }

  /** As the level falls, each effect nears the least peak, so the loud ones fall furthest. */
  protected override volumeOf({ peak }: Effect): number {
    const least = LEAST_VOLUMES[peak];
    return least + (((FULL_VOLUME - least) * this.level) >> 8);
  }

  private rise(): void {
    this.state = RISING;
    this.queue(RAMP_VOICE, RISE, 1);
    this.endRampAt(this.silence);
  }

  private fall(): void {
    this.state = FALLING;
    this.queue(RAMP_VOICE, FALL, 1);
    this.queue(RAMP_VOICE, FLOOR, DRAIN);
    this.endRampAt(FLOOR);
  }

  private endRampAt(level: Clip): void {
    this.out.enqueue(RAMP_VOICE, AudioOut.Callback, 0);
    this.queue(RAMP_VOICE, level, FOREVER);
  }

  private rampEnded(): void {
    if (this.state === RISING) return this.level > 0 ? this.grantWishes() : this.fall();
    if (this.level > 0) return this.rise();
    this.state = OFF;
    this.out.stop();
  }

  private grantWishes(): void {
    this.state = ON;
    for (let voice = 0; voice < VOICES; voice++) {
      const wish = this.wishes[voice];
      if (wish.effect === undefined) this.stop(voice);
      else this.play(voice, wish.effect, wish.loop);
      wish.effect = undefined;
    }
  }
}
