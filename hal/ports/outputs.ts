/** Something that is either on or off. */
export type Signal = "start1Lamp" | "start2Lamp" | "coinCounter" | "amplifier";

/** What a cabinet can light or drive. Everything starts off. No call throws or allocates. */
export interface Outputs {
  /** Those that are fitted. `set` ignores the others. */
  readonly signals: readonly Signal[];
  set(signal: Signal, on: boolean): void;
  readonly marquee: Marquee | undefined;
}

/** A row of coloured lights. */
export interface Marquee {
  readonly pixels: number;
  /** The colour is 0xRRGGBB, before the board's cap on brightness. The run is not empty and lies within the row. */
  fill(colour: number, first: number, count: number): void;
  /** Lights what has been filled. At most once a frame. */
  show(): void;
}
