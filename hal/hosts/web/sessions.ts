import { closedAtRest, tenSwitches } from "../../input/wiring";
import type { Control, ServicePage, ServiceScreen } from "../../ports";
import type { Layer } from "../../sprites/layer";
import { Panel, portsOf } from "../virtual/panel";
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
import { Rig, type RigPorts } from "../virtual/rig";
import type { LocalStore } from "./local-store";
import { VirtualOutputs } from "./outputs";
import { Speaker } from "./speaker";

/** The cabinet that the user plays. It runs on the same rig as a replay, and records all that it does. */
export class LiveSession {
  readonly rig: Rig;
  readonly recorder = new Recorder();
  /** From the start of a game to the last of its initials, and in the service menu meanwhile. */
  inGame = false;
  private readonly start: Recording;
  /** The last that the service menu showed. */
  private servicePage: ServicePage | undefined;

  /** It begins by doing all that `past` did, which is nothing unless it takes over a game. `hands` do the rest. */
  constructor(
    readonly ports: PagePorts,
    readonly store: LocalStore,
    past: Recording,
    hands: Hands,
    restartCause?: string,
  ) {
    const blind = blindPorts(past);
    const system = { ...blind.system, restartCause };
    const allHands = recordEdges(followOn(past, hands), this.recorder.edges, past.wiring);
    const serviceScreen: ServiceScreen = {
      show: (page) => ports.serviceScreen.show((this.servicePage = page)),
      hide: () => ports.serviceScreen.hide(),
    };
    this.rig = new Rig({ ...blind, ...ports, serviceScreen, store, system }, allHands, past.settings);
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
    const { display, sprites, serviceScreen } = this.ports;
    display.painting = false;
    for (const until = performance.now() + ms; this.caughtUp < 1 && performance.now() < until;) {
      this.step();
      display.takeSent();
    }
    display.painting = true;
    if (this.caughtUp < 1) return;
    if (this.servicePage && this.rig.firmware.cabinet.mode === "service") serviceScreen.show(this.servicePage);
    else sprites.redraw();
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
  readonly rig: Rig;
  private readonly hands: Required<Hands> & Hands;

  constructor(
    readonly ports: PagePorts,
    readonly recording: Recording,
  ) {
    this.rig = rigFor(recording, ports);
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
export interface PagePorts extends Pick<RigPorts, "serviceScreen"> {
  readonly display: Panel;
  readonly sprites: Layer;
  readonly audio: Speaker;
  readonly outputs: VirtualOutputs | undefined;
}

export function pagePorts(masks: Uint8Array, { panel = STANDARD_PANEL, outputs }: Hardware): PagePorts {
  const display = new Panel(masks, panel.width, panel.height);
  display.keepsSent = true;
  const ports = portsOf(display);
  return {
    ...ports,
    sprites: ports.sprites as Layer,
    audio: new Speaker(),
    outputs: outputs && new VirtualOutputs(outputs),
  };
}
