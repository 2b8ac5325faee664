import { bitsPerPixel } from "../../hal/board/board";
import { tenSwitches } from "../../hal/input/wiring";
import { onBoard } from "../../hal/hosts/virtual/recording/on-board";
import { playEdges } from "../../hal/hosts/virtual/recording/recording";
import { UserError } from "../user-error";
import { ALL_PAIRS, bundleProgram, filesByName } from "./bundle";
import { type Frame, framesOf, parseReport, type CoreReport, timedFrames, total } from "./frames";
import { buildXs } from "./build-xs";
import { CREATION, type Image } from "./image";
import { type BenchJob, NEVER } from "./job";
import { type Inputs, runOnXs, XsFailure } from "./run";
import type { Scene } from "./scenes";

/** The baseline's clock runs so much slower that it keeps up, and so plays the same game. */
const BASELINE_SLOWDOWN = 32;

/** This is enough to find each function that uses soft float all the time, without profiling a whole game. */
const FLOAT_PROFILE_TICKS = 600;

/** Totals over the frames that were profiled. `own` leaves out the functions that this one called. */
export interface FunctionCost {
  readonly name: string;
  /** Its path in the package, or from the current folder for a game of one's own. A closure or a built-in has none. */
  readonly file?: string;
  readonly core: number;
  readonly own: number;
  readonly all: number;
  readonly calls: number;
  /** Its own calls to soft float, and those of the built-ins that it called. */
  readonly floatOps: number;
}

export interface Measurement {
  readonly scene: Scene;
  readonly frames: readonly Frame[];
  /** The pilot was to play, but the game has no demo, so nobody did. */
  readonly isIdle: boolean;
  /** Empty unless it was profiled. */
  readonly functions: readonly FunctionCost[];
}

export interface MeasureOptions extends Pick<BenchJob, "baseline" | "profile"> {
  /** The percentage by which every instruction takes longer than the model says. */
  readonly slower?: number;
  readonly onProgress?: (share: number) => void;
}

/** Plays a scene on the ESP32 host, on XS for Xtensa. */
export async function measure(image: Image, scene: Scene, options: MeasureOptions = {}): Promise<Measurement> {
  const xs = await buildXs("xtensa", options.profile !== undefined);
  const files = await filesFor(image, scene, options);
  const sources = new Map([...filesByName(`${files["program.js"]}${files["worker.js"]}`), ...(image.ownFiles ?? [])]);
  const reports: CoreReport[] = [];
  const functions: FunctionCost[] = [];
  let isIdle = false;
  try {
    for await (const line of runOnXs(xs, files)) {
      if (line.startsWith("function ")) functions.push(parseFunction(line, sources));
      else if (line === "idle") isIdle = true;
      else if (!line.startsWith("boot ")) {
        const report = parseReport(line);
        const [due] = report.numbers;
        reports.push(report);
        options.onProgress?.(due / scene.recording.end);
      }
    }
  } catch (error) {
    if (!(error instanceof XsFailure)) throw error;
    throw new XsFailure(`${scene.name}, frame ${framesOf(reports).at(-1)?.tick ?? 0}: ${error.message}`);
  }
  const frames = framesOf(reports);
  if ((scene.stage || scene.oneGame) && !options.profile && !frames.some((it) => it.screen === "play")) {
    throw new UserError(`a coin and a short press of start1 begin no game on ${image.board.name}. Meter a recording.`);
  }
  return { scene, frames, functions, isIdle };
}

/** The functions that call soft float in the first scene that has any, the worst first. It plays that scene again. */
export async function floatUsers(image: Image, measurements: readonly Measurement[]): Promise<FunctionCost[]> {
  const isFloating = (frame: Frame): boolean => total(frame, "floatOps") > 0;
  const measurement = measurements.find((it) => timedFrames(it.frames).some(isFloating));
  if (!measurement) return [];
  const timed = timedFrames(measurement.frames);
  const first = timed.findIndex(isFloating);
  // The profile stops short of the next frame that is not timed, where soft float does no harm.
  const run = timed.slice(first, first + FLOAT_PROFILE_TICKS).filter((it, at, all) => it.tick === all[0].tick + at);
  // The Worker's counts for a frame start with the picture before it.
  const profile = { first: Math.max(0, run[0].tick - 1), last: run[run.length - 1].tick };
  const { functions } = await measure(image, measurement.scene, { profile });
  return functions.filter((it) => it.floatOps > 0).sort((a, b) => b.floatOps - a.floatOps);
}

async function filesFor(image: Image, scene: Scene, options: MeasureOptions): Promise<Inputs> {
  const { baseline, profile, slower = 0 } = options;
  const { board, busHz, masks } = image;
  const { recording, stage, oneGame } = scene;
  const job: BenchJob = {
    recording: { seed: recording.seed, settings: recording.settings, flash: recording.flash, end: recording.end },
    stage,
    oneGame,
    baseline,
    profile,
    board,
    creation: CREATION,
    stills: scene.stillsOver !== undefined,
    hasWidePixels: bitsPerPixel(board.panel) > 16 ? 1 : 0,
    slowerPpm: Math.round(slower * 10_000),
    wirePixelNs: Math.round((bitsPerPixel(board.panel) * 1e9) / busHz),
    millisecondNs: 1e6 * (baseline ? BASELINE_SLOWDOWN : 1),
  };
  const plugins = baseline ? [ALL_PAIRS, ...image.plugins] : image.plugins;
  // A built-in scene works the controls, whichever way the board's switches for them rest.
  const { edges, wiring } = onBoard({ wiring: tenSwitches(), ...scene.recording }, board);
  const hands = playEdges(edges, wiring);
  const times = new Set([0, ...Array.from(edges, (it) => it.ms)]);
  const moves = [...times].flatMap((ms) => [ms, hands(ms), hands.spun(ms)]);
  return {
    "program.js": await bundleProgram("bench", job, plugins),
    "worker.js": await bundleProgram("worker", job, plugins),
    tape: Int32Array.from([...moves, NEVER]),
    masks,
  };
}

function parseFunction(line: string, sources: ReadonlyMap<string, string>): FunctionCost {
  const [, ...words] = line.split(" ");
  const [core, own, all, calls, floatOps] = words.splice(0, 5).map(Number);
  const name = words.join(" ").replace(/^_|\.prototype/g, "");
  return { name, file: sources.get(name.split(".")[0]), core, own, all, calls, floatOps };
}
