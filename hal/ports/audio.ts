/** Four voices that play the baked effects. No call throws or allocates. */
export interface Audio {
  /** Replaces whatever the voice was playing. */
  play(voice: number, effect: number, loop: boolean): void;
  stop(voice: number): void;
  /** 0 to 256. At 0 the output is stopped, not merely silent. It may end what is playing. */
  setVolume(level: number): void;
}
