import type { Host, Sampler, SpriteLayer } from "../hal/ports";
import { Cabinet } from "./cabinet/cabinet";
import { Link } from "./cabinet/link";
import type { Catalogue } from "./catalogue";
import { Soundboard } from "./sound/soundboard";
import { View } from "./view/view";

/** The whole cabinet, on any host. The host calls `frame` at 60 Hz and `switches.poll` while it waits. */
export class Firmware {
  readonly cabinet: Cabinet;
  readonly view: View;
  private readonly link: Link | undefined;
  private readonly soundboard: Soundboard;
  private readonly sprites: SpriteLayer;

  constructor(
    host: Host,
    readonly switches: Sampler,
    catalogue: Catalogue,
  ) {
    this.sprites = host.sprites;
    this.cabinet = new Cabinet(host, catalogue);
    this.link = host.serial && new Link(host.serial, host.clock, this.cabinet);
    this.soundboard = new Soundboard(host.audio, catalogue.effects);
    this.view = new View(host.sprites, host.display, host.poll);
  }

  /** `ticks` is 1, or a few more to catch up after a stall. `due` is the clock when the first of them was due. */
  frame(ticks: number, due: number): void {
    const { cabinet, switches, link, sprites } = this;
    for (; ticks > 0; ticks--) cabinet.step(link ? link.merge(switches.read()) : switches.read());
    this.soundboard.play(cabinet.volume.cues, cabinet.volume.level);
    this.view.draw(cabinet.status, due);
    // After the picture has gone to be drawn, so that it never waits for a light, the flash or the link.
    cabinet.outputs?.frame();
    if (cabinet.saver.pending) cabinet.saver.step();
    link?.serve(due);
    for (let ms = sprites.takeFrameTime(); ms !== undefined; ms = sprites.takeFrameTime()) cabinet.frameTook(ms);
  }
}
