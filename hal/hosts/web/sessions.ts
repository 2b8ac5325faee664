import { closedAtRest, tenSwitches } from "../../input/wiring";
import type { Control, ServicePage } from "../../ports";
import { Layer } from "../../sprites/layer";
import { Panel, RasterServiceScreen } from "../virtual/panel";
import { Recorder } from "../virtual/recording/text";
import {
  type Hands,
  type Hardware,
  playEdges,
  recordEdges,
  type Recording,
  STANDARD_PANEL,
} from "../virtual/recording/recording";
import { blindPorts, rigFor } from "../virtual/replay";
import { Rig } from "../virtual/rig";
import type { LocalStore } from "./local-store";
import { VirtualOutputs } from "./outputs";
import { Speaker } from "./speaker";

/** The cabinet that the user plays. It runs on the same rig as a replay, and records all that it does. */
export class LiveSession {
  readonly ports: PagePorts;
  readonly rig: Rig;
  readonly recorder = new Recorder();
  /** From the start of a game to the last of its initials, and in the service menu meanwhile. */
  inGame = false;
  private readonly start: Recording;

  /** It begins by doing all that `past` did, which is nothing unless it takes over a game. `hands` do the rest. */
  constructor(
    masks: Uint8Array,
    readonly store: LocalStore,
    past: Recording,
    hands: Hands,
    restartCause?: string,
  ) {
    const blind = blindPorts(past);
    const system = { ...blind.system, restartCause };
    const allHands = recordEdges(followOn(past, hands), this.recorder.edges, past.wiring);
    this.ports = new PagePorts(masks, past);
    this.rig = new Rig({ ...blind, ...this.ports, store, system }, allHands, past.settings);
    // Copied after power-on, which may have reset the settings because of a fault that a replay will not have.
    this.start = past.end > 0 ? past : { ...past, flash: { ...store.records } };
  }

  /** How much of the past it has done again, from 0 to 1. */
  get caughtUp(): number {
    return this.rig.nextFrameAt < this.start.end ? this.rig.nextFrameAt / this.start.end : 1;
  }

  step(): void {
    const { rig } = this;
    const { frames } = rig;
    try {
      rig.step();
    } finally {
      // A frame that threw is recorded too, so that the recording ends in the same fault.
      this.recorder.reach(rig.nextFrameAt + (rig.frames === frames ? 1 : 0));
    }
    const { mode } = rig.firmware.cabinet;
    if (mode !== "service") this.inGame = mode !== "attract";
  }

  /** Does more of the past, for `ms` of real time at most. Nothing is painted until the end. */
  catchUp(ms: number): void {
    const { display } = this.ports;
    display.painting = false;
    for (const until = performance.now() + ms; this.caughtUp < 1 && performance.now() < until;) {
      this.step();
      display.takeSent();
    }
    display.painting = true;
    if (this.caughtUp === 1) this.ports.redraw();
  }

  /** From power-on to the last frame that was run, or to the limit of a recording. */
  get recording(): Recording {
    return { ...this.start, ...this.recorder.tape };
  }
}

/** The hands of a recording until its end, and then `hands`. */
function followOn({ edges, wiring, end }: Recording, hands: Hands): Hands {
  const past = playEdges(edges, wiring);
  return Object.assign((ms: number) => (ms < end ? past(ms) : hands(ms)), {
    spun: (ms: number) => past.spun(ms) + (ms < end ? 0 : (hands.spun?.(ms) ?? 0)),
  });
}

/** A recording at play, on a store of its own in memory. */
export class Playback {
  readonly ports: PagePorts;
  readonly rig: Rig;
  private readonly hands: Required<Hands> & Hands;

  constructor(
    masks: Uint8Array,
    readonly recording: Recording,
  ) {
    this.ports = new PagePorts(masks, recording);
    this.rig = rigFor(recording, this.ports);
    this.hands = playEdges(recording.edges, recording.wiring);
  }

  get over(): boolean {
    return this.rig.frames > 0 && this.rig.nextFrameAt >= this.recording.end;
  }

  /** The controls that the recording held in the last frame, whatever its wiring. */
  get held(): Control[] {
    const wiring = this.recording.wiring ?? tenSwitches();
    const worked = this.over ? 0 : this.hands(this.rig.now) ^ closedAtRest(wiring);
    return wiring.switches.filter(({ mask }) => worked & mask).map(({ controls }) => controls[0]);
  }

  get spun(): number {
    return this.hands.spun(this.rig.now);
  }
}

/** The ports that a player sees and hears. Each session has its own, so a paused one can carry on as it was. */
class PagePorts {
  readonly display: Panel;
  readonly sprites: Layer;
  readonly audio = new Speaker();
  readonly outputs: VirtualOutputs | undefined;
  /** What the service menu shows, while it is open. */
  private page: ServicePage | undefined;
  readonly serviceScreen = {
    show: (page: ServicePage) => new RasterServiceScreen(this.display).show((this.page = page)),
    hide: () => (this.page = undefined),
  };

  constructor(masks: Uint8Array, { panel = STANDARD_PANEL, outputs }: Hardware) {
    this.display = new Panel(masks, panel.width, panel.height);
    this.display.keepsSent = true;
    this.sprites = new Layer(this.display);
    this.outputs = outputs && new VirtualOutputs(outputs);
  }

  redraw(): void {
    if (this.page) this.serviceScreen.show(this.page);
    else this.sprites.redraw();
  }
}
