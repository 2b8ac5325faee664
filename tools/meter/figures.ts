import { type Counts, type Frame, FRAME_MS, timedFrames, total } from "./frames";
import type { Measurement } from "./measure";
import { MODEL } from "./model";

export interface Spread {
  readonly median: number;
  readonly max: number;
}

/** Each figure is of the timed frames, unless its comment says otherwise. */
export interface Figures {
  readonly name: string;
  /** Its game has no demo, so nobody played it. */
  readonly idle: boolean;
  /** All the ticks of the scene, and how many of them were timed. */
  readonly frames: number;
  readonly timedFrames: number;
  /** Instructions, on both cores. */
  readonly rules: Spread;
  readonly script: Spread;
  /** These are NaN if no frame got a picture. */
  readonly ms: Spread & { readonly p99: number };
  readonly lateFrames: number;
  /** The late frames in which a staged volley landed. */
  readonly lateVolleys: number;
  readonly droppedFrames: number;
  /** The frames whose picture left a drifter for later. */
  readonly driftersWaited: number;
  /** The most that any of those drifters was out of place, and the most that a new one appeared late. */
  readonly pixelsOut: number;
  readonly framesUnseen: number;
  readonly floatOps: number;
  /** The heap and the free RAM are at their worst in any frame, timed or not. */
  readonly heapBytes: number;
  readonly freeRam: number;
  /** The longest wait between two polls of the switches. */
  readonly sampleGapMs: number;
  readonly rectangles: Spread;
  readonly pixels: Spread;
  /** A core's busy time includes its waits for the bus. */
  readonly cores: readonly { readonly busyMs: { readonly mean: number } }[];
  readonly worstFrame?: { readonly frame: number };
}

/** The percentile by nearest rank, so it is always one of the values. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? 0;
}

function spread(values: readonly number[]): Spread {
  return { median: percentile(values, 0.5), max: percentile(values, 1) };
}

export function sum(values: readonly number[]): number {
  return values.reduce((all, value) => all + value, 0);
}

export function figuresOf({ scene, frames, isIdle }: Omit<Measurement, "functions">): Figures {
  const timed = timedFrames(frames);
  const drawn = timed.filter((it) => it.ms !== undefined);
  const times = drawn.map((it) => it.ms as number);
  const totals = (count: keyof Counts, over: readonly Frame[] = timed): number[] => over.map((it) => total(it, count));
  const peaks = (count: keyof Counts): number =>
    sum([0, 1].map((core) => spread(frames.map((it) => it.cores[core][count])).max));
  const ticksOf = (over: readonly Frame[]): number => sum(over.map((it) => it.dropped + (it.ms === undefined ? 0 : 1)));
  const time = (share: number): number => (times.length > 0 ? percentile(times, share) : NaN);
  const worst = drawn[times.indexOf(percentile(times, 1))] as Frame | undefined;
  const meanBusyMs = (core: number): number =>
    +(sum(drawn.map((it) => it.cores[core].busyUs / 1000)) / (drawn.length || 1)).toFixed(3);
  return {
    name: scene.name,
    idle: isIdle,
    frames: ticksOf(frames),
    timedFrames: ticksOf(timed),
    rules: spread(totals("rules")),
    script: spread(totals("script")),
    ms: { median: time(0.5), p99: time(0.99), max: time(1) },
    lateFrames: times.filter((ms) => ms > FRAME_MS).length,
    lateVolleys: drawn.filter((it) => it.volley && (it.ms as number) > FRAME_MS).length,
    droppedFrames: sum(timed.map((it) => it.dropped)),
    driftersWaited: timed.filter((it) => it.driftersWaited).length,
    pixelsOut: spread(timed.map((it) => it.pixelsOut)).max,
    framesUnseen: spread(timed.map((it) => it.framesUnseen)).max,
    floatOps: sum(totals("floatOps")),
    heapBytes: peaks("liveBytes"),
    freeRam: MODEL.ramForHeaps - peaks("reservedBytes"),
    sampleGapMs: spread(totals("longestGapUs")).max / 1000,
    rectangles: spread(totals("rectangles", drawn)),
    pixels: spread(totals("pixels", drawn)),
    cores: [0, 1].map((core) => ({ busyMs: { mean: meanBusyMs(core) } })),
    worstFrame: worst && { frame: worst.tick },
  };
}
