import { type Frame, FRAME_MS } from "./frame";
import type { Measurement } from "./measure";
import { FAST_BUS, type Machine, REFERENCE, SLOW_CPU, timeOf } from "./model";

/** Outside play, a change of screen may take this many frames. */
const SCREEN_CHANGE_FRAMES = 6;

export interface Spread {
  readonly median: number;
  readonly max: number;
}

export interface Times {
  readonly ms: Spread & { readonly p99: number };
  readonly lateFrames: number;
}

export interface Figures extends Times {
  readonly name: string;
  readonly frames: number;
  /** Instructions. */
  readonly rules: Spread;
  readonly script: Spread;
  readonly raster: Spread;
  readonly busMs: Spread;
  readonly rectangles: Spread;
  /** These two are over every frame. `floatFrames` has the numbers of the first few that made a soft-float call. */
  readonly floatOps: number;
  readonly floatFrames: readonly number[];
  readonly heapBytes: number;
  /** The longest wait between two looks at the switches. */
  readonly sampleGapMs: number;
  readonly collections: { readonly count: number; readonly maxInstructions: number };
  readonly worstFrame: {
    readonly frame: number;
    readonly screen: string;
    readonly scriptMs: number;
    readonly rasterMs: number;
    readonly busMs: number;
    readonly rectangles: number;
    readonly collections: number;
  };
  /** From the same counts. On such a machine the view would put off more, or less. */
  readonly at3Cycles: Times;
  readonly at80MHz: Times;
}

/** The value that this share of the others do not exceed. It is always one of them. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? 0;
}

/** The frames that must be on time: all of play, and the rest but for changes of screen and the menu that Piu draws. */
export function timedFrames(frames: readonly Frame[]): Frame[] {
  return frames.filter(({ screen }, index) => {
    if (screen === "play" || screen === "service") return screen === "play";
    const recent = frames.slice(Math.max(0, index - SCREEN_CHANGE_FRAMES), index);
    return recent.length === SCREEN_CHANGE_FRAMES && recent.every((it) => it.screen === screen);
  });
}

const rounded = (ms: number): number => Math.round(ms * 1000) / 1000;

export function timesOf(frames: readonly Frame[], machine: Machine): Times {
  const totals = frames.map((frame) => rounded(timeOf(frame, machine).total));
  return {
    ms: { median: percentile(totals, 0.5), p99: percentile(totals, 0.99), max: percentile(totals, 1) },
    lateFrames: totals.filter((ms) => ms > FRAME_MS).length,
  };
}

export function figuresOf({ scene, frames }: Pick<Measurement, "scene" | "frames">): Figures {
  const timed = timedFrames(frames);
  const spread = (figure: (frame: Frame) => number, over: readonly Frame[] = timed): Spread => {
    const values = over.map(figure);
    return { median: percentile(values, 0.5), max: percentile(values, 1) };
  };
  const worst = timed.reduce((a, b) => (timeOf(b).total > timeOf(a).total ? b : a), timed[0] ?? frames[0]);
  const { script, raster, bus } = timeOf(worst);
  return {
    name: scene.name,
    frames: frames.length,
    rules: spread((frame) => frame.rules),
    script: spread((frame) => frame.script),
    ...timesOf(timed, REFERENCE),
    floatOps: frames.reduce((sum, frame) => sum + frame.floatOps, 0),
    heapBytes: spread((frame) => frame.liveBytes, frames).max,
    floatFrames: frames.flatMap((frame, index) => (frame.floatOps > 0 ? [index] : [])).slice(0, 10),
    raster: spread((frame) => frame.raster),
    busMs: spread((frame) => rounded(timeOf(frame).bus)),
    rectangles: spread((frame) => frame.rectangles),
    sampleGapMs: spread((frame) => frame.longestGapUs / 1000).max,
    collections: {
      count: timed.reduce((sum, frame) => sum + frame.collections, 0),
      maxInstructions: spread((frame) => frame.collector).max,
    },
    worstFrame: {
      frame: frames.indexOf(worst),
      screen: worst.screen,
      scriptMs: rounded(script),
      rasterMs: rounded(raster),
      busMs: rounded(bus),
      rectangles: worst.rectangles,
      collections: worst.collections,
    },
    at3Cycles: timesOf(timed, SLOW_CPU),
    at80MHz: timesOf(timed, FAST_BUS),
  };
}
