import { blindPorts, rigFor } from "../headless/replay";
import { Rig } from "../headless/rig";
import type { Edge, Recording } from "../recording/recording";
import { type Hands, playEdges, recordEdges } from "../recording/tape";
import type { Hardware } from "./hardware";
import { LocalStore } from "./local-store";

/** The cabinet that the user plays. It runs on the same rig as a replay, and records all that it does. */
export class Live {
  readonly rig: Rig;
  private readonly start: Recording;

  constructor(
    readonly hardware: Hardware,
    hands: Hands,
    restartCause?: string,
  ) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const edges: Edge[] = [];
    const blank = { seed, settings: {}, flash: {}, edges, end: 0 };
    const store = new LocalStore();
    const system = { ...blindPorts(blank).system, restartCause };
    this.rig = new Rig({ ...hardware, store, system }, recordEdges(hands, edges));
    // Copied after power-on, which may have reset the settings because of a fault that a replay will not have.
    this.start = { ...blank, flash: { ...store.records } };
  }

  step(): void {
    this.rig.step();
  }

  /** From power-on to the frame on the screen. */
  get recording(): Recording {
    return { ...this.start, end: this.rig.nextFrameAt };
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
