import { Timbre, type Wave, fade, together, tone } from "../kit/art";
import { Cues, sound } from "../kit/assets";
import { SECOND } from "./counting";
import { DEFAULT_SETTINGS, type Settings } from "./settings";

/** The output level, 0 to 256, of each step of the volume setting. The ear wants wider steps at the top. */
export const LEVELS = Object.freeze([0, 10, 18, 30, 46, 66, 92, 124, 162, 206, 256]);
const SLAM_TICKS = SECOND >> 1;

const SLAM_TONE = sound({
  name: "slam",
  ms: 100,
  lasting: true,
  priority: 110,
  peak: 10,
  make: (length) => tone(length, 3000),
});

export const COIN_CHIME = sound({
  name: "coin",
  ms: 450,
  priority: 100,
  peak: 19,
  make: (length) => together(bell(length, 1047, 6), bell(length * 0.8, 1568, 2.5)),
});

function bell(length: number, hz: number, steepness: number): Wave {
  return fade(tone(length, hz, Timbre.bell), steepness);
}

/** Decides what may be heard, and how loud. */
export class Volume {
  /** Ticks for which the output stays on, even in a silent attract mode, for a coin or a slam. */
  alert = 0;
  /** Up to 256, or 0 when the output should be off. */
  level = 0;
  readonly cues = new Cues();
  private slamming = 0;
  private attracting = true;
  private settings = DEFAULT_SETTINGS;

  apply(settings: Settings): void {
    this.settings = settings;
    this.adjust();
  }

  setAttracting(attracting: boolean): void {
    this.attracting = attracting;
    this.adjust();
  }

  chime(): void {
    this.cues.play(COIN_CHIME);
    this.alert = SECOND;
    this.adjust();
  }

  slam(): void {
    this.slamming = SLAM_TICKS;
    this.alert = SECOND;
    this.adjust();
  }

  /** Called in each tick of an alert. */
  step(): void {
    if (--this.alert === 0) this.adjust();
    if (this.slamming === 0) return;
    this.slamming--;
    this.cues.play(SLAM_TONE);
  }

  private adjust(): void {
    const heard = !this.attracting || this.alert > 0 || this.settings.attractSound === "on";
    this.level = heard ? LEVELS[this.settings.volume] : 0;
  }
}
