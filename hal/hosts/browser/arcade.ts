import { report } from "../../rig/report";
import type { Recording } from "../../recording/recording";
import { BusOverlay } from "./bus-overlay";
import type { Hardware } from "./hardware";
import type { ControlPanel } from "../../control-panel/control-panel";
import { Live, Playback } from "./sessions";
import type { Speaker } from "./speaker";

/** Runs the user's cabinet, or a recording in its place. An exception restarts the one and ends the other. */
export class Arcade {
  readonly bus = new BusOverlay();
  /** Absent from a restart until the next tick, so that a fault at power-on is caught like any other. */
  live: Live | undefined;
  playback: Playback | undefined;
  /** The session that the last exception ended. */
  crashed: Live | undefined;
  private restartCause: string | undefined;

  constructor(
    private readonly controls: ControlPanel,
    private readonly newHardware: () => Hardware,
    private readonly say: (message: string) => void,
  ) {}

  get shown(): Live | Playback | undefined {
    return this.playback ?? this.live;
  }

  /** The speaker of whatever is running. */
  get heard(): Speaker | undefined {
    return this.playback?.over ? undefined : this.shown?.hardware.audio;
  }

  /** The frame on the screen, in the terms that `rubble replay` ends with. */
  get position(): string {
    if (!this.shown) return "";
    const { frame, score, hash } = report(this.shown.rig);
    return `frame ${frame}, score ${score}, hash ${hash}`;
  }

  tick(): void {
    try {
      if (this.playback) this.stepPlayback(this.playback);
      else this.step((this.live ??= this.powerOn()));
    } catch (error) {
      console.error(error);
      this.say(`${this.playback ? "The playback stopped" : "The cabinet restarted"} after a fault. ${error}`);
      if (this.playback) return this.stopPlayback();
      this.crashed = this.live ?? this.crashed;
      this.restart(String(error));
    }
  }

  restart(cause?: string): void {
    this.live = undefined;
    this.restartCause = cause;
  }

  /** The user's own game waits meanwhile. */
  play(recording: Recording): void {
    this.playback = new Playback(this.newHardware(), recording);
  }

  stopPlayback(): void {
    this.playback = undefined;
    this.controls.reset();
  }

  private powerOn(): Live {
    this.controls.reset();
    return new Live(this.newHardware(), (ms) => this.controls.read(ms), this.restartCause);
  }

  private stepPlayback(playback: Playback): void {
    if (playback.over) return;
    this.step(playback);
    this.controls.light(playback.over ? 0 : playback.closed);
    if (playback.over) this.say(`The recording ended at ${this.position}.`);
  }

  private step(session: Live | Playback): void {
    session.step();
    this.bus.take(session.hardware.display);
  }
}
