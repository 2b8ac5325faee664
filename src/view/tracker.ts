import type { Body } from "../core/body";
import { Chain } from "../core/chain";
import type { Mix, Onlooker } from "../core/mix";
import type { Thing } from "../core/thing";
import type { Sampler } from "./painter";
import type { Splats } from "./splats";
import { PLACED } from "./sprite";
import type { Sprites } from "./sprites";
import type { Sweep } from "./sweep";

interface Note {
  next: Note | undefined;
  readonly thing: Body;
}

/** Watches one mix, and keeps sprites on its bodies. */
export class Tracker implements Onlooker {
  private mix: Mix | undefined = undefined;
  /** The last birth that has been seen. */
  private births = 0;
  /** The solids that are not steppers. */
  private readonly restless = new Chain<Note>();

  constructor(
    private readonly sprites: Sprites,
    private readonly splats: Splats,
    private readonly sweep: Sweep,
    private readonly sampler: Sampler,
  ) {}

  watch(mix: Mix | undefined): void {
    if (mix === this.mix) return;
    for (let thing = this.mix?.first; thing; thing = thing.next) if (thing.solid) this.sprites.hide(thing.solid);
    this.splats.hideAll();
    this.restless.clear();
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

  /** Sends every solid that has changed. */
  follow(): void {
    const mix = this.mix;
    if (mix && mix.births !== this.births) this.welcome(mix);
    let before: Note | undefined;
    for (let note = this.restless.first; note; note = note.next) {
      if (note.thing.sprite) this.sprites.follow((before = note).thing, note.thing.sprite);
      else this.restless.remove(note, before);
    }
    this.sweep.run(mix ? mix.drifts : 0);
  }

  private welcome(mix: Mix): void {
    for (let thing: Thing | undefined = mix.last; thing && thing.birth > this.births; thing = thing.previous) {
      const body = thing.body;
      if (!body) continue;
      if (!body.solid) this.splats.add(body);
      else if (this.sprites.show(body).state === ~PLACED) this.restless.append({ next: undefined, thing: body });
      if ((body.birth & 3) === 0) this.sampler.sample();
    }
    this.births = mix.births;
  }
}
