/** Whether a game of one's own, or a recording, holds 60 frames a second. */
import { figuresOf, sum } from "./figures";
import { type Frame, FRAME_MS, timedFrames } from "./frames";
import type { Image } from "./image";
import { type Measurement, measure } from "./measure";
import { MODEL } from "./model";

export interface Verdict {
  readonly holds: "yes" | "nearly" | "no";
  readonly sentence: string;
  /** The worst ten seconds, unless it holds. Times and calls are means for a frame. */
  readonly worst?: {
    readonly scene: string;
    readonly second: number;
    readonly rulesMs: number;
    readonly drawingMs: number;
    readonly dearest: readonly { name: string; file?: string; ms: number; calls: number }[];
  };
}

/** It holds if no frame is dropped, and no more than this share of them is late. */
const LATE_ALLOWED = 0.01;
/** It fails if more than this share is late or dropped in any ten seconds, however good the rest is. */
const SPOILT_ALLOWED = 0.1;
const STRETCH_FRAMES = 600;
const DEAREST_LISTED = 5;

const OPENINGS = { yes: "It holds 60 fps", nearly: "It nearly holds 60 fps", no: "It does not hold 60 fps" };

/** Ten seconds of a scene, or all of a shorter one. */
interface Stretch {
  readonly measurement: Measurement;
  readonly frames: readonly Frame[];
  /** The share of its ticks that were late or dropped. */
  readonly spoilt: number;
}

export function verdictOn(measurements: readonly Measurement[]): Verdict {
  const figures = measurements.map(figuresOf);
  const frames = sum(figures.map((it) => it.timedFrames));
  const late = sum(figures.map((it) => it.lateFrames));
  const dropped = sum(figures.map((it) => it.droppedFrames));
  const isSmooth = dropped === 0 && late <= frames * LATE_ALLOWED;
  const holds = worstStretch(measurements).spoilt > SPOILT_ALLOWED ? "no" : isSmooth ? "yes" : "nearly";
  const were = (count: number): string =>
    `${count ? count.toLocaleString("en-US") : "none"} ${count > 1 ? "were" : "was"}`;
  const counts = `of ${frames.toLocaleString("en-US")} frames, ${were(late)} late and ${were(dropped)} dropped`;
  return { holds, sentence: `${OPENINGS[holds]}: ${counts}.` };
}

/** Plays up to the end of the worst stretch again, to profile it. */
export async function explainWorst(image: Image, measurements: readonly Measurement[]): Promise<Verdict["worst"]> {
  const { measurement, frames } = worstStretch(measurements);
  const profile = { first: frames[0].tick, last: frames[frames.length - 1].tick };
  const profiled = await measure(image, measurement.scene, { profile });
  const ticks = sum(profiled.frames.filter((it) => it.tick >= profile.first).map((it) => it.ticks));
  const own = image.ownFiles && new Set(image.ownFiles.values());
  const msOf = (instructions: number): number => (instructions * MODEL.instructionPs) / 1e9;
  const dearest = profiled.functions
    .filter(({ file = "" }) => (own ? own.has(file) : file.startsWith("src/games/")))
    .sort((a, b) => b.all - a.all)
    .slice(0, DEAREST_LISTED)
    .map(({ name, file, all, calls }) => ({ name, file, ms: msOf(all) / ticks, calls: calls / ticks }));
  const busyMs = (core: number, count: number): number =>
    sum(frames.map((it) => it.cores[core].busyUs)) / 1000 / (count || 1);
  return {
    scene: measurement.scene.name,
    second: Math.floor(profile.first / 60),
    rulesMs: busyMs(0, sum(frames.map((it) => it.ticks))),
    drawingMs: busyMs(1, frames.filter((it) => it.ms !== undefined).length),
    dearest,
  };
}

function worstStretch(measurements: readonly Measurement[]): Stretch {
  return measurements.flatMap(stretchesOf).reduce((worst, it) => (it.spoilt > worst.spoilt ? it : worst));
}

/** One starts each second, and the last ends with the scene. */
function stretchesOf(measurement: Measurement): Stretch[] {
  const timed = timedFrames(measurement.frames);
  const lastStart = Math.max(0, timed.length - STRETCH_FRAMES);
  return Array.from({ length: Math.ceil(lastStart / 60) + 1 }, (_, second) => {
    const start = Math.min(60 * second, lastStart);
    const frames = timed.slice(start, start + STRETCH_FRAMES);
    const pictures = frames.flatMap((it) => it.ms ?? []);
    const dropped = sum(frames.map((it) => it.dropped));
    const late = pictures.filter((ms) => ms > FRAME_MS).length;
    return { measurement, frames, spoilt: (late + dropped) / (pictures.length + dropped) };
  });
}
