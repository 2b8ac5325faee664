/** What Node tells a program on XS. It arrives as the constant `job`, and a recording's edges as the file "tape". */
import type { Board } from "../../hal/board";
import type { Recording } from "../../hal/recording/recording";
import type { StageName } from "./stage/stages";

/** A tape is int32 triples of time, pin and level, and ends with this time. */
export const NEVER = 0x7fffffff;
/** In place of a pin, with counts in place of a level. */
export const SPINNER = -1;

export interface Heap {
  readonly slots: number;
  readonly chunkBytes: number;
  readonly stackSlots: number;
}

export interface BenchJob {
  readonly recording: Omit<Recording, "edges">;
  readonly stage?: StageName;
  /** End early, once the game-over screen has gone. */
  readonly oneGame?: boolean;
  /** Send the whole screen in every frame. */
  readonly baseline?: boolean;
  /** The frames to profile. */
  readonly profile?: { readonly first: number; readonly last: number };
  readonly board: Board;
  readonly heap: Heap;
  /** The arguments of `native.setProcessor` and `native.setDisplay`. */
  readonly processor: number;
  readonly display: readonly number[];
}

export interface GrowthJob {
  /** The rocks of `full`, this many times over. */
  readonly times: number;
  readonly ticks: number;
}

export interface ReplayJob {
  readonly recording: Omit<Recording, "edges">;
  /** What the tape's pins stand for. */
  readonly names: readonly string[];
  readonly trace: boolean;
}

export interface SoakJob {
  readonly seed: number;
  readonly frames: number;
  readonly heap: Heap;
}
