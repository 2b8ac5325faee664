import { glassOf, turned } from "../../board/panel";
import type { Display, Outputs, SpriteLayer } from "../../ports";
import { MemoryStore } from "../memory-store";
import { type FittedOutputs, type Recording, STANDARD_PANEL } from "./recording/recording";
import { playEdges } from "./recording/tape";
import { report } from "./report";
import { Rig, type RigPorts } from "./rig";

/** Powers on a cabinet that has the recording's hands on it. */
export function rigFor(recording: Recording, ports: Partial<RigPorts> = {}): Rig {
  const all = { ...blindPorts(recording), cutAt: recording.end, ...ports };
  return new Rig(all, playEdges(recording.edges, all.wiring), recording.settings);
}

/** A machine on which nothing is seen, heard or kept. */
export function blindPorts(recording: Recording): RigPorts {
  return {
    wiring: recording.wiring,
    writeMs: recording.writeMs,
    display: blindDisplay(recording.panel),
    sprites: blindSprites(),
    serviceScreen: { show: nothing, hide: nothing },
    audio: undefined,
    outputs: recording.outputs && blindOutputs(recording.outputs),
    store: new MemoryStore(recording.flash),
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
  { store, trace, catalogue }: Pick<RigPorts, "store" | "catalogue"> & { trace: boolean },
): Generator<string> {
  for (const rig of replay(recording, { store, catalogue })) {
    if (trace || rig.nextFrameAt >= recording.end) yield JSON.stringify(report(rig));
  }
}

/** A panel in size alone, which decides the shape of the field. */
function blindDisplay(size = STANDARD_PANEL): Display {
  const display: Display = {
    ...size,
    ...glassOf(size),
    configure: ({ rotation }) => void Object.assign(display, turned(size, rotation)),
    setBrightness: nothing,
  };
  return display;
}

function blindOutputs({ signals, marqueePixels: pixels }: FittedOutputs): Outputs {
  return { signals, set: nothing, marquee: pixels ? { pixels, fill: nothing, show: nothing } : undefined };
}

function blindSprites(): SpriteLayer {
  const font = { index: 0, advance: 7, width: 5, height: 7 };
  const fonts = { small: font, medium: font, large: font, title: font };
  const calls = {
    clear: nothing,
    setWrap: nothing,
    line: nothing,
    show: nothing,
    move: nothing,
    hide: nothing,
    write: nothing,
    present: nothing,
  };
  return { fonts, ...calls, takeFrameTime: () => undefined };
}

function nothing(): void {}
