import type { Sound } from "./sound";

/** The sounds asked for since the last frame. Whoever plays them clears them. */
export class Cues {
  /** A bit for each. */
  pending = 0;

  /** A lasting sound must be played in every tick of it. */
  play(sound: Sound): void {
    this.pending |= sound.cue;
  }
}
