import { type Counts, NO_COUNTS, type Report } from "./counts";

/** A frame that takes longer is late. */
export const FRAME_MS = 16.67;
const TICKS_A_MS = 60 / 1000;

/** The label of the Worker's reports. The other core's is the screen that its frame showed. */
export const PICTURE = "picture";

/** One turn of the firmware, and the picture that was made of it. Times are from when its first tick was due. */
export interface Frame {
  /** That tick's number. */
  readonly tick: number;
  readonly screen: string;
  /** More than 1 when it catches up. */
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
export function framesOf(reports: readonly Report[]): Frame[] {
  const pictures = new Map(reports.filter((it) => it.label === PICTURE).map((it) => [it.numbers[0], it]));
  const turns = reports.filter((it) => it.label !== PICTURE);
  const tickOf = (turn: Report): number => Math.round((turn.numbers[0] - turns[0].numbers[0]) * TICKS_A_MS);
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
/** And so many may catch up after an erase of the flash. */
const FRAMES_AFTER_AN_ERASE = 2;

/** The frames that must be on time. They leave out the menu that Piu draws, and those two. */
export function timedFrames(frames: readonly Frame[]): Frame[] {
  const upTo = (index: number, count: number): readonly Frame[] => frames.slice(Math.max(0, index - count), index + 1);
  return frames.filter(({ screen }, index) => {
    if (screen === "service" || upTo(index, FRAMES_AFTER_AN_ERASE).some((it) => it.erasedFlash)) return false;
    if (screen === "play") return true;
    return index >= SCREEN_CHANGE_FRAMES && upTo(index, SCREEN_CHANGE_FRAMES).every((it) => it.screen === screen);
  });
}
