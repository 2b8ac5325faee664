import type { Body } from "../core/body";
import { Chain } from "../core/chain";
import type { Mix, Onlooker } from "../core/mix";
import type { Solid } from "../core/solid";
import type { Sampler } from "./painter";
import { Previews } from "./previews";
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
  /** The solids that are not steppers. */
  private readonly restless = new Chain<Note>();
  /** How many of the bodies below have come since the last frame. The array keeps its size. */
  private arrivals = 0;
  private readonly newcomers = Array.of<Body | undefined>();
  private readonly previews: Previews;

  constructor(
    private readonly sprites: Sprites,
    private readonly splats: Splats,
    private readonly sweep: Sweep,
    private readonly sampler: Sampler,
  ) {
    this.previews = new Previews(sprites);
  }

  watch(mix: Mix | undefined): void {
    if (mix === this.mix) return;
    if (this.mix) this.part(this.mix);
    if (!(this.mix = mix)) return;
    // Erasing the old mix first frees its sprites for the new one.
    this.sweep.run();
    mix.onlooker = this;
    for (let things = mix.register.members(), i = 0, thing; (thing = things[i]); i++) {
      if (thing.body) this.arrived(thing.body);
    }
  }

  expect(solid: Solid, drift: number): void {
    this.previews.add(solid, drift);
  }

  arrived(body: Body): void {
    this.newcomers[this.arrivals++] = body;
  }

  left(solid: Body): void {
    this.sprites.hide(solid);
  }

  /** Sends every solid that has changed. */
  follow(): void {
    const now = this.mix ? this.mix.drifts : 0;
    this.sweep.prepare(now);
    if (this.previews.notes.first) this.previews.update(now);
    let before: Note | undefined;
    for (let note = this.restless.first; note; note = note.next) {
      if (this.sprites.follow(note.thing)) before = note;
      else this.restless.remove(note, before);
    }
    // Only now, so that one that has left and come back has lost its old note.
    if (this.arrivals) this.welcome();
    this.sweep.run();
  }

  private welcome(): void {
    for (let body; this.arrivals > 0;) {
      body = this.newcomers[--this.arrivals];
      this.newcomers[this.arrivals] = undefined;
      if (!body?.roster || body.sprite) continue;
      if (!body.solid) this.splats.add(body);
      else if (this.sprites.show(body).state === ~PLACED) this.restless.append({ next: undefined, thing: body });
      if ((this.arrivals & 7) === 4) this.sampler.sample();
    }
  }

  private part(mix: Mix): void {
    mix.onlooker = undefined;
    for (let things = mix.register.members(), i = 0, thing; (thing = things[i]); i++) {
      if (thing.solid) this.sprites.hide(thing.solid);
    }
    while (this.arrivals > 0) this.newcomers[--this.arrivals] = undefined;
    this.previews.hideAll();
    this.splats.hideAll();
    this.restless.clear();
  }
}
