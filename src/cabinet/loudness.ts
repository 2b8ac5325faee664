import { Cue, Cues } from "../game/cues";
import { SECOND } from "./counting";

/** The output level, 0 to 256, of each step of the volume setting. The ear wants wider steps at the top. */
const LEVELS = Object.freeze([0, 10, 18, 30, 46, 66, 92, 124, 162, 206, 256]);
const SLAM_TONE = SECOND >> 1;

/** Decides what may be heard, and how loud. */
export class Loudness {
  readonly cues = new Cues();
  /** Ticks for which the output stays on, even in a silent attract mode, for a coin or a slam. */
  alert = 0;
  level = 0;
  private slamming = 0;

  setVolume(volume: number): void {
    this.level = LEVELS[volume];
  }

  chime(): void {
    this.cues.pending |= Cue.coin;
    this.alert = SECOND;
  }

  slam(): void {
    this.slamming = SLAM_TONE;
    this.alert = SECOND;
  }

  /** Called in each tick of an alert. */
  step(): void {
    this.alert--;
    if (this.slamming === 0) return;
    this.slamming--;
    this.cues.pending |= Cue.slam;
  }
}
