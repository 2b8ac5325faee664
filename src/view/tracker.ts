import type { Body } from "../core/body";
import { Chain } from "../core/chain";
import type { Mix, Onlooker } from "../core/mix";
import type { Thing } from "../core/thing";
import type { Deadline } from "./deadline";
import { MASKS } from "./masks.baked";
import type { Painter, Sampler } from "./painter";
import { PLACED } from "./sprite";
import type { SpriteList } from "./sprite-list";
import type { Sprites } from "./sprites";
import type { Sweep } from "./sweep";

interface Note {
  next: Note | undefined;
  readonly thing: Body;
  /** Of a splat: the one that is showing. */
  look: number;
}

/** Watches one mix, and keeps sprites on its bodies. Solids never wait; the others are splats, which may. */
export class Tracker implements Onlooker {
  private mix: Mix | undefined = undefined;
  /** The last birth that has been shown. */
  private births = 0;
  /** The solids that are not steppers. */
  private readonly restless = new Chain<Note>();
  private readonly splats = new Chain<Note>();

  constructor(
    private readonly list: SpriteList,
    private readonly sprites: Sprites,
    private readonly sweep: Sweep,
    private readonly painter: Painter,
    private readonly sampler: Sampler,
  ) {}

  watch(mix: Mix | undefined): void {
    if (mix === this.mix) return;
    for (let thing = this.mix?.first; thing; thing = thing.next) if (thing.solid) this.sprites.hide(thing.solid);
    for (let note = this.splats.first; note; note = note.next) this.sprites.hide(note.thing);
    this.restless.clear();
    this.splats.clear();
    if (this.mix) this.mix.onlooker = undefined;
    if (mix) mix.onlooker = this;
    this.mix = mix;
    this.births = 0;
  }

  left(solid: Body): void {
    this.sprites.hide(solid);
    // A tick with many hits is long.
    this.sampler.sample();
  }

  /** Sends all that never waits. */
  follow(): void {
    const mix = this.mix;
    if (mix) {
      const ticks = mix.drifts - this.list.now;
      this.list.now = mix.drifts;
      if (ticks > 1) this.replaceSteppers(mix);
      if (mix.births !== this.births) this.welcome(mix);
      let before: Note | undefined;
      for (let note = this.restless.first; note; note = note.next) {
        if (note.thing.sprite) this.sprites.follow((before = note).thing, note.thing.sprite);
        else this.restless.remove(note, before);
      }
    }
    this.sweep.run();
    if (this.sprites.erased) this.sprites.forgetErased();
  }

  /** Sends each splat that has changed, for as long as the frame has room. Once one must wait to be erased, the younger ones wait too, or a busy screen would fill with them. */
  catchUpSplats(deadline: Deadline): void {
    let littered = false;
    let before: Note | undefined, splat: Body;
    for (let note = this.splats.first; note; note = note.next) {
      if ((splat = note.thing).look !== note.look || !splat.roster) {
        const mask = MASKS[splat.look];
        if (splat.roster) {
          if (!littered && deadline.allows(mask.width * mask.height)) this.showSplat(note);
        } else if (splat.sprite && !deadline.allows(mask.width * mask.height)) littered = true;
        else {
          this.eraseSplat(splat);
          this.splats.remove(note, before);
          continue;
        }
      }
      before = note;
    }
  }

  private showSplat(note: Note): void {
    const splat = note.thing;
    note.look = splat.look;
    if (splat.sprite) this.sprites.follow(splat, splat.sprite);
    else this.sprites.show(splat);
    if (splat.sprite) this.painter.flush(splat.sprite);
  }

  private eraseSplat(splat: Body): void {
    const sprite = splat.sprite;
    if (!sprite) return;
    this.sprites.hide(splat);
    this.painter.flush(sprite);
    this.sprites.forgetErased();
  }

  private welcome(mix: Mix): void {
    for (let thing: Thing | undefined = mix.last; thing && thing.birth > this.births; thing = thing.previous) {
      const body = thing.body;
      if (body?.solid) this.showSolid(body);
      else if (body) this.splats.append({ next: undefined, thing: body, look: -1 });
    }
    this.births = mix.births;
  }

  private showSolid(solid: Body): void {
    if (this.sprites.show(solid)) this.restless.append({ next: undefined, thing: solid, look: -1 });
    if ((solid.birth & 3) === 0) this.sampler.sample();
  }

  /** A step is one tick's worth. After several, each stepper is erased and shown afresh, and the two boxes merge. */
  private replaceSteppers(mix: Mix): void {
    for (let thing = mix.first; thing; thing = thing.next) {
      const solid = thing.solid;
      if (!solid?.sprite || solid.sprite.state === PLACED) continue;
      this.sprites.hide(solid);
      this.showSolid(solid);
    }
  }
}
