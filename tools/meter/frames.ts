/** Reads the reports that the two cores print, and puts them together as frames. */

/** What one core has done between two reports, in the order that `native.report` prints it. */
export const COUNTS = [
  // Script, rules and the collector are in instructions, and the first includes the other two.
  "script",
  "rules",
  "floatOps",
  "collections",
  "collector",
  // The cache misses and the busy time are modelled, not counted.
  "misses",
  "busyUs",
  "rectangles",
  "pixels",
  // The pixels of the masks that were drawn in those rectangles.
  "maskPixels",
  // The longest time between two polls of the switches.
  "longestGapUs",
  // This is 0 unless the live objects were counted.
  "liveBytes",
  // The size of the heap and the stack, in use or not.
  "reservedBytes",
] as const;

export type Counts = { readonly [Count in (typeof COUNTS)[number]]: number };

export const NO_COUNTS = countsOf([]);

export interface CoreReport {
  readonly label: string;
  readonly counts: Counts;
  /** What the program gave after the label. */
  readonly numbers: readonly number[];
}

export function parseReport(line: string): CoreReport {
  const [label, ...words] = line.split(" ");
  const numbers = words.map(Number);
  return { label, counts: countsOf(numbers), numbers: numbers.slice(COUNTS.length) };
}

function countsOf(numbers: readonly number[]): Counts {
  return Object.fromEntries(COUNTS.map((name, index) => [name, numbers[index] ?? 0])) as Counts;
}

/** A frame that takes longer is late. */
export const FRAME_MS = 16.67;
const TICKS_A_MS = 60 / 1000;

/** The label of the Worker's reports. The other core's is the screen that its frame showed. */
export const PICTURE = "picture";

/** One turn of the firmware, and the picture that was made of it. Times are from when its first tick was due. */
export interface Frame {
  /** The number of its first tick. */
  readonly tick: number;
  readonly screen: string;
  /** It runs more than one tick when it catches up. */
  readonly ticks: number;
  readonly erasedFlash: boolean;
  /** A staged volley landed in it. */
  readonly volley: boolean;
  /** When the first core had done with it. */
  readonly handOverMs: number;
  /** When its last pixel left. Absent if it got no picture of its own. */
  readonly ms?: number;
  /** The ticks since the last frame that got no picture of their own. */
  readonly dropped: number;
  /** Its picture left a drifter for later. */
  readonly driftersWaited: boolean;
  /** Of those drifters, the most pixels that one was out of place, and the most frames that a new one had gone unseen. */
  readonly pixelsOut: number;
  readonly framesUnseen: number;
  /** The first core's counts run up to the next frame, and the second's from the last picture. */
  readonly cores: readonly [Counts, Counts];
}

/** Puts the two cores' reports together. A picture that shows several frames belongs to the oldest. */
export function framesOf(reports: readonly CoreReport[]): Frame[] {
  const pictures = new Map(reports.filter((it) => it.label === PICTURE).map((it) => [it.numbers[0], it]));
  const turns = reports.filter((it) => it.label !== PICTURE);
  const tickOf = (turn: CoreReport): number => Math.round((turn.numbers[0] - turns[0].numbers[0]) * TICKS_A_MS);
  return turns.map((turn, index) => {
    const [due, handOverUs, ticks, erases, volley] = turn.numbers;
    const picture = pictures.get(due);
    const [, , waiting = 0, pixelsOut = 0, framesUnseen = 0] = picture?.numbers ?? [];
    // After a long stall the pacer lets ticks go.
    const passed = index + 1 < turns.length ? tickOf(turns[index + 1]) - tickOf(turn) : ticks;
    return {
      tick: tickOf(turn),
      screen: turn.label,
      ticks,
      erasedFlash: erases > 0,
      volley: volley === 1,
      handOverMs: handOverUs / 1000,
      ms: picture && picture.numbers[1] / 1000,
      dropped: picture ? passed - 1 : passed,
      driftersWaited: waiting > 0,
      pixelsOut,
      framesUnseen,
      cores: [turn.counts, picture?.counts ?? NO_COUNTS],
    };
  });
}

/** A count, over both cores. */
export function total({ cores }: Frame, count: keyof Counts): number {
  return cores[0][count] + cores[1][count];
}

/** Outside play, a change of screen may take this many frames. At power-on a large panel is cleared twice, in 8. */
const SCREEN_CHANGE_FRAMES = 12;
/** The firmware may take this many frames to catch up after an erase of the flash. */
const FRAMES_AFTER_AN_ERASE = 2;

/** The frames that must be on time. They leave out the service menu, changes of screen and erases. */
export function timedFrames(frames: readonly Frame[]): Frame[] {
  const upTo = (index: number, count: number): readonly Frame[] => frames.slice(Math.max(0, index - count), index + 1);
  return frames.filter(({ screen }, index) => {
    if (screen === "service" || upTo(index, FRAMES_AFTER_AN_ERASE).some((it) => it.erasedFlash)) return false;
    if (screen === "play") return true;
    return index >= SCREEN_CHANGE_FRAMES && upTo(index, SCREEN_CHANGE_FRAMES).every((it) => it.screen === screen);
  });
}
