import { loadBoard } from "../board/load";
import { FRAME_MS, type Frame, parseFrame } from "./frame";
import type { BenchJob } from "./job";
import { NATIVE_MODEL } from "./model";
import { BOARD_HEAP, programFiles, tapeOf } from "./programs";
import { type Engine, runOnXs, XsFailure } from "./run";
import type { Scene } from "./scenes";

const REFERENCE_BOARD = "devkit-ili9341";

/** Totals over the frames that were profiled. `own` leaves out the functions that this one called. */
export interface FunctionCost {
  readonly name: string;
  readonly own: number;
  readonly all: number;
  readonly calls: number;
  readonly floatOps: number;
}

export interface Measurement {
  readonly scene: Scene;
  readonly frames: readonly Frame[];
  /** Empty unless it was profiled. */
  readonly functions: readonly FunctionCost[];
}

export interface MeasureOptions {
  /** Meet all pairs, and send the whole screen in every frame. */
  readonly baseline?: boolean;
  /** It takes the profiling engine. */
  readonly profile?: BenchJob["profile"];
  readonly onProgress?: (share: number) => void;
}

/** Plays a scene on the reference board's firmware, on XS for Xtensa. */
export async function measure(engine: Engine, scene: Scene, options: MeasureOptions = {}): Promise<Measurement> {
  const { board } = loadBoard(REFERENCE_BOARD);
  const { edges, ...recording } = scene.recording;
  const { stage, oneGame } = scene;
  const { baseline, profile, onProgress } = options;
  const job = { recording, stage, oneGame, board, heap: BOARD_HEAP, ...NATIVE_MODEL, baseline, profile };
  const tape = tapeOf(edges, (control) => board.switches[control].pin as number);

  const frames: Frame[] = [];
  const functions: FunctionCost[] = [];
  try {
    for await (const line of runOnXs(engine, programFiles(baseline ? "bench-baseline" : "bench", job, tape))) {
      const [label, own, all, calls, floatOps, ...name] = line.split(" ");
      if (label === "function") {
        functions.push({
          name: name.join(" ").replace(/^_|\.prototype/g, ""),
          own: +own,
          all: +all,
          calls: +calls,
          floatOps: +floatOps,
        });
      } else if (label !== "boot" && frames.push(parseFrame(line)) % 60 === 0) {
        onProgress?.((frames.length * FRAME_MS) / recording.end);
      }
    }
  } catch (error) {
    throw error instanceof XsFailure ? new XsFailure(`${scene.name}, frame ${frames.length}: ${error.message}`) : error;
  }
  return { scene, frames, functions };
}

/** The ticks of the rules alone, with the rocks of `full` so many times over. */
export async function measureCrowd(engine: Engine, times: number, ticks: number, baseline: boolean): Promise<Frame[]> {
  const frames = [];
  for await (const line of runOnXs(engine, programFiles(baseline ? "growth-baseline" : "growth", { times, ticks }))) {
    frames.push(parseFrame(line));
  }
  return frames;
}
