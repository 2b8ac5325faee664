import { Cabinet } from "../src/cabinet/cabinet";
import { Soundboard } from "../src/sound/soundboard";
import { View } from "../src/view/view";
import type { Clock, Host, SpriteLayer } from "./ports";
import { Sweeper } from "./sweeper";
import { Switches } from "./controls/switches";

/** The whole cabinet, on any host. The host calls `frame` at 60 Hz and `switches.sample` while it waits. */
export class Firmware {
  readonly switches: Switches;
  readonly cabinet: Cabinet;
  readonly view: View;
  private readonly soundboard: Soundboard;
  private readonly sweeper: Sweeper;
  private readonly clock: Clock;
  private readonly sprites: SpriteLayer;

  constructor(host: Host) {
    this.clock = host.clock;
    this.sprites = host.sprites;
    this.switches = new Switches(host.switches, host.clock);
    this.cabinet = new Cabinet(host, this.switches.sample);
    this.soundboard = new Soundboard(host.audio);
    this.view = new View(host.sprites, host.display);
    this.sweeper = new Sweeper(host.system, host.clock, this.switches);
  }

  /** `ticks` is 1, or a few more to catch up after a stall. `due` is the clock when the first of them was due. */
  frame(ticks: number, due = this.clock.now()): void {
    const cabinet = this.cabinet;
    for (; ticks > 0; ticks--) cabinet.step(this.switches.read());
    this.soundboard.play(cabinet.cues, cabinet.volume);
    this.view.draw(cabinet.status, due);
    for (let ms; (ms = this.sprites.takeFrameTime()) !== undefined;) cabinet.frameTook(ms);
    this.sweeper.finishFrame(due);
  }
}
