// Plays a recording through the whole firmware, with nothing shown, and reports its frames.

import { type Angle, TURN } from "../../../src/core/angle";
import { FRACTION_BITS } from "../../../src/core/fixed";
import type { Game } from "../../../src/kit/game";
import type { Player } from "../../../src/kit/player";
import type { HighScore, Mode } from "../../../src/kit/status";
import { glassOf, turned } from "../../board/board";
import type { Display, Outputs, SpriteLayer } from "../../ports";
import { MemoryStore } from "../memory-store";
import { type FittedOutputs, playEdges, type Recording, STANDARD_PANEL } from "./recording/recording";
import { Rig, type RigPorts } from "./rig";

/** Powers on a cabinet that has the recording's hands on it. */
export function rigFor(recording: Recording, ports: Partial<RigPorts> = {}): Rig {
  const all = { ...blindPorts(recording), cutAt: recording.end, ...ports };
  return new Rig(all, playEdges(recording.edges, all.wiring), recording.settings);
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

/** One line of `rubble replay`. docs/recordings.md describes each field. */
export interface FrameReport {
  readonly frame: number;
  readonly mode: Mode;
  readonly credits: number;
  readonly player: number;
  readonly score: number;
  readonly ships: number;
  readonly wave: number;
  readonly hash: number;
  readonly highScores: readonly HighScore[];
  readonly objects: readonly TracedBody[];
}

/** The frame that has just run. The tallies are a player's, never the demo game's. */
export function report({ frames, firmware: { cabinet } }: Rig): FrameReport {
  const { mode, status } = cabinet;
  const own = status.players.at(status.player - 1);
  const inGame = mode === "ready" || mode === "play" || mode === "service";
  return {
    frame: frames,
    mode,
    credits: status.credits,
    player: status.player,
    score: own?.score ?? 0,
    ships: own && inGame ? own.ships : 0,
    wave: own && mode !== "attract" ? own.wave : 0,
    hash: cabinet.hash() >>> 0,
    highScores: status.highScores.map(({ initials, score }) => ({ initials, score })),
    objects: status.game ? sightings(status.game).map(rounded) : [],
  };
}

/** Six decimals tell any two positions apart. Given all seventeen digits, Node and XS would round the last differently. */
function rounded(it: TracedBody): TracedBody {
  return { ...it, x: Math.round(it.x * 1e6) / 1e6, y: Math.round(it.y * 1e6) / 1e6 };
}

/** A body as a trace gives it: in field units. */
interface TracedBody {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** What a player steers has a heading, in degrees clockwise from the right. */
  readonly heading?: number;
  /** Where two play at once, this says who steers it, from 1. */
  readonly player?: number;
}

const UNIT = 0.5 ** FRACTION_BITS;

/** Every body that has a kind, in order of birth, named by its first kind. It allocates and uses doubles. */
export function sightings(game: Game): TracedBody[] {
  const seen: TracedBody[] = [];
  const twoAtOnce = game.world.players.length > 1;
  for (const { body } of game.mix.things()) {
    if (!body?.nature.kinds.length) continue;
    body.catchUp();
    const place = { kind: body.nature.kinds[0].name, x: body.x * UNIT, y: body.y * UNIT, radius: body.radius * UNIT };
    const { heading, player } = body as { heading?: Angle; player?: Player };
    if (heading === undefined || !player) seen.push(place);
    else seen.push({ ...place, heading: (heading * 360) / TURN, ...(twoAtOnce && { player: player.index + 1 }) });
  }
  return seen;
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
    show: nothing,
    launch: nothing,
    hide: nothing,
    write: nothing,
    present: nothing,
  };
  return { fonts, ...calls, takeFrameTime: () => undefined };
}

function nothing(): void {}
