import simulator from "../../hal/hosts/simulator/manifest.json";
import { type Edge, type Recording, STANDARD_PANEL } from "../../hal/hosts/virtual/recording/recording";
import { bakeMasks } from "../bake/masks";
import { DEFAULT_BOARD, loadBoard } from "../board/load";
import { bundleProgram } from "./bundle";
import { buildXs } from "./build-xs";
import { CREATION } from "./image";
import type { Creation } from "./job";
import { runOnXs, XsFailure } from "./run";

export interface Soaked {
  readonly frames: number;
  /** Frames spent in each mode. */
  readonly modes: Readonly<Record<string, number>>;
  readonly games: number;
  readonly coins: number;
  /** The most that was alive at any check, one every 10 s. */
  readonly peakBytes: number;
  /** The most that was alive at the start of a one-player game, in the first half of them and in the second. */
  readonly freshBytes: readonly [number, number];
  /** Everything that was done to the cabinet. */
  readonly recording: Recording;
  readonly failure: string | undefined;
}

export interface SoakOptions {
  readonly minutes: number;
  readonly seed: number;
  readonly creation?: Creation;
  readonly onProgress?: (share: number) => void;
}

/** The sprite layer runs in line, so this has the simulator's slots: those of both of a board's cores. It cannot grow. */
export const FIXED_HEAP: Creation = {
  heap: { initial: simulator.creation.heap.initial },
  chunk: { initial: CREATION.chunk.initial },
  stack: CREATION.stack,
};

/** Room for what fills up and then stays: the score tables and the view's pool of sprites. */
const GROWTH_ALLOWED = 8192;
/** An abort does not say when it came, so its recording runs to when the next report was due. */
const MS_A_REPORT = 10_000;

/** Runs the firmware on XS built for the host, with a board's heap and stack, and checks it in every frame. */
export async function soak({ minutes, seed, creation = FIXED_HEAP, onProgress }: SoakOptions): Promise<Soaked> {
  // The DAC's driver needs the event loop, which the soak does not run.
  const board = { ...loadBoard(DEFAULT_BOARD).board, speaker: "i2s" as const };
  const frames = Math.ceil(minutes * 3600);
  const program = await bundleProgram("soak", { board, seed, frames, creation });
  const files = { "program.js": program, masks: bakeMasks(STANDARD_PANEL) };
  const edges: Edge[] = [];
  const fresh: number[] = [];
  let progress = { frames: 0, ms: 0, modes: {}, games: 0, coins: 0, peakBytes: 0 };
  let end: number | undefined;
  let failure: string | undefined;
  try {
    for await (const line of runOnXs(await buildXs("host"), files)) {
      const [what, json] = line.split(" ");
      const value = JSON.parse(json);
      if (what === "edge") edges.push(value);
      else if (what === "fresh") fresh.push(value);
      else if (what === "end") end = value;
      else {
        progress = value;
        onProgress?.(progress.frames / frames);
      }
    }
  } catch (error) {
    if (!(error instanceof XsFailure)) throw error;
    failure = error.message;
  }

  const half = Math.ceil(fresh.length / 2);
  const freshBytes = [Math.max(0, ...fresh.slice(0, half)), Math.max(0, ...fresh.slice(half))] as const;
  if (freshBytes[1] > freshBytes[0] + GROWTH_ALLOWED) failure ??= `memory grew from ${freshBytes.join(" to ")} bytes`;
  const recording = { seed, settings: {}, flash: {}, edges, end: end ?? progress.ms + MS_A_REPORT };
  return { ...progress, freshBytes, recording, failure };
}
