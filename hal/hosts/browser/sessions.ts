import { blindPorts, rigFor } from "../../rig/replay";
import { Rig } from "../../rig/rig";
import { Recorder } from "../../recording/recorder";
import type { Recording } from "../../recording/recording";
import { type Hands, playEdges, recordEdges } from "../../recording/tape";
import type { Hardware } from "./hardware";
import { LocalStore } from "./local-store";

/** The cabinet that the user plays. It runs on the same rig as a replay, and records all that it does. */
export class Live {
  readonly rig: Rig;
  readonly recorder = new Recorder();
  private readonly start: Recording;

  constructor(
    readonly hardware: Hardware,
    hands: Hands,
    restartCause?: string,
  ) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const blank = { seed, settings: {}, flash: {}, edges: [], end: 0 };
    const store = new LocalStore();
    const system = { ...blindPorts(blank).system, restartCause };
    this.rig = new Rig({ ...hardware, store, system }, recordEdges(hands, this.recorder.edges));
    // Copied after power-on, which may have reset the settings because of a fault that a replay will not have.
    this.start = { ...blank, flash: { ...store.records } };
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
  }

  /** From power-on to the last frame that was run, or to the limit of a recording. */
  get recording(): Recording {
    return { ...this.start, ...this.recorder.tape };
  }
}

/** A recording at play, on a store of its own in memory. */
export class Playback {
  readonly rig: Rig;
  /** The switches that the recording held in the last frame. */
  closed = 0;
  private readonly hands: Hands;

  constructor(
    readonly hardware: Hardware,
    private readonly recording: Recording,
  ) {
    this.rig = rigFor(recording, hardware);
    this.hands = playEdges(recording.edges);
  }

  get over(): boolean {
    return this.rig.frames > 0 && this.rig.nextFrameAt >= this.recording.end;
  }

  step(): void {
    this.closed = this.hands(this.rig.nextFrameAt);
    this.rig.step();
  }
}
