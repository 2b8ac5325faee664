import type { Display, SpriteLayer, Store } from "../ports";
import { Flash } from "../recording/flash";
import type { Recording } from "../recording/recording";
import { playEdges } from "../recording/tape";
import { report } from "./report";
import { Rig, type RigPorts } from "./rig";

/** Powers on a cabinet that has the recording's hands on it. */
export function rigFor(recording: Recording, ports: Partial<RigPorts> = {}): Rig {
  return new Rig(
    { ...blindPorts(recording), cutAt: recording.end, ...ports },
    playEdges(recording.edges),
    recording.settings,
  );
}

/** A machine on which nothing is seen, heard or kept. */
export function blindPorts(recording: Recording): RigPorts {
  return {
    wiring: recording.wiring,
    writeMs: recording.writeMs,
    display: blindDisplay(),
    sprites: blindSprites(),
    serviceScreen: { show: nothing, hide: nothing },
    audio: undefined,
    store: new Flash(recording.flash),
    system: {
      seed: recording.seed | 0,
      restartCause: undefined,
      problems: [],
      freeMemory: () => undefined,
      collectGarbage: nothing,
    },
  };
}

/** Yields the rig after each frame, until the power is cut. There is always a first frame. */
export function* replay(recording: Recording, ports?: Partial<RigPorts>): Generator<Rig, void> {
  const rig = rigFor(recording, ports);
  do {
    rig.step();
    yield rig;
  } while (rig.nextFrameAt < recording.end);
}

/** A line of JSON for every frame, or for the last alone. */
export function* replayLines(
  recording: Recording,
  { store, trace }: { store: Store; trace: boolean },
): Generator<string> {
  for (const rig of replay(recording, { store })) {
    if (trace || rig.nextFrameAt >= recording.end) yield JSON.stringify(report(rig));
  }
}

/** The panel of devkit-ili9341 in shape alone, which decides the shape of the field. */
function blindDisplay(): Display {
  const display = {
    width: 320,
    height: 240,
    configure({ rotation }: { rotation: number }): void {
      [display.width, display.height] = rotation === 90 || rotation === 270 ? [240, 320] : [320, 240];
    },
    setBrightness: nothing,
  };
  return display;
}

function blindSprites(): SpriteLayer {
  const font = { index: 0, advance: 7, width: 5, height: 7 };
  const fonts = { small: font, medium: font, large: font, title: font };
  const calls = { clear: nothing, show: nothing, move: nothing, hide: nothing, write: nothing, present: nothing };
  return { fonts, ...calls, takeFrameTime: () => undefined };
}

function nothing(): void {}
