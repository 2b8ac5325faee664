/** What Node tells a program on XS. It arrives as the constant `job`, and a recording's edges as the file "tape". */
import type { Board } from "../../hal/board/board";
import type { Recording } from "../../hal/hosts/virtual/recording/recording";
import type { Scene } from "./scenes";

/** The bench's tape is a list of int32 triples that each start with a time. This time ends it. */
export const NEVER = 0x7fffffff;

/** An XS machine's memory, as a manifest's `creation` and a Worker's options give it. The heap and stack are in slots. */
export interface Creation {
  readonly heap: { readonly initial: number; readonly incremental?: number };
  readonly chunk: { readonly initial: number; readonly incremental?: number };
  readonly stack: number;
}

/** It includes both ends. */
export interface Range {
  readonly first: number;
  readonly last: number;
}

/** Its tape has the time of each move, the switches that are then closed, and the spinner's count. */
export interface BenchJob extends Pick<Scene, "stage" | "oneGame"> {
  readonly recording: Pick<Recording, "seed" | "settings" | "flash" | "end">;
  /** Add 120 sprites that stand still. */
  readonly stills?: boolean;
  /** Meet all pairs, and send the whole screen in every frame. */
  readonly baseline?: boolean;
  /** The ticks to profile. */
  readonly profile?: Range;
  readonly board: Board;
  readonly creation: Creation;
  /** How much longer every instruction takes than the model says, in parts per million. */
  readonly slowerPpm: number;
  /** Its panel takes three bytes a pixel, so each is converted. */
  readonly hasWidePixels: 0 | 1;
  /** How long a pixel takes on the board's bus. */
  readonly wirePixelNs: number;
  /** How long a millisecond of the firmware's clock lasts. */
  readonly millisecondNs: number;
}

export interface GrowthJob {
  /** The rocks of `full`, this many times over. */
  readonly times: number;
  readonly ticks: number;
}

/** Its tape has a line of JSON for each move. */
export interface ReplayJob {
  readonly recording: Omit<Recording, "edges">;
  readonly trace: boolean;
}

export interface SoakJob {
  readonly board: Board;
  readonly seed: number;
  readonly frames: number;
  readonly creation: Creation;
}
