import type { Field } from "../field";
import type { Solid } from "../solid";
import { Forecast } from "./forecast";
import { type Link, LinkedList } from "./linked-list";
import { NearPairs, type TouchQueue, TouchTable } from "./touches";
import { GuessedTrack, LONGEST_WAIT, STRAY, TrackEnds, type Tracked } from "./track";

interface Unsteady extends Link<Unsteady> {
  readonly thing: Tracked;
  readonly guess: GuessedTrack;
}

/** Moves the solids and finds their touches. Only those that are not steady are looked at in every tick. */
export class SolidIndex {
  private now = 0;
  private readonly table = new TouchTable();
  private readonly ends = new TrackEnds();
  private readonly unsteady = new LinkedList<Unsteady>();
  private readonly forecast: Forecast;
  private readonly pairs: NearPairs;

  constructor(
    private readonly field: Field,
    touches: TouchQueue,
  ) {
    this.pairs = new NearPairs(field, touches);
    this.forecast = new Forecast(field, this.table, this.pairs);
  }

  /** Its first forecast waits for its first drift, since the tick of its birth is already a busy one. */
  add(solid: Tracked): void {
    const nature = solid.nature;
    if (this.table.partners[nature.key] === undefined) this.table.addClass(solid.mix.membership.classLists[nature.key]);
    solid.trackColumns = 0;
    solid.trackEnd = this.now + 1;
    if (nature.steady) {
      solid.since = this.now;
      this.ends.add(solid);
    } else {
      const guess = (solid.guessedTrack = new GuessedTrack(solid, this.now));
      this.unsteady.append({ next: undefined, thing: solid, guess });
    }
  }

  remove(solid: Tracked): void {
    if (solid.guessedTrack) return this.unsteady.forget(solid);
    if (solid.since !== this.now) solid.catchUp();
    (solid as Solid).since = undefined;
    this.ends.remove(solid);
  }

  drift(now: number): void {
    const width = this.field.width;
    const height = this.field.height;
    this.now = now;
    for (let link = this.unsteady.first, solid, guess, ticks, x, y; link; link = link.next) {
      solid = link.thing;
      ticks = now - (guess = link.guess).since;
      x = (solid.x = (solid.x + solid.vx + width) % width) - guess.x - guess.vx * ticks;
      y = (solid.y = (solid.y + solid.vy + height) % height) - guess.y - guess.vy * ticks;
      if (((x + STRAY) | (y + STRAY)) & (0 - 2 * STRAY) || solid.trackEnd === now) {
        guess.lay(solid, now);
        this.forecast.renew(solid, guess);
      }
    }
    if (this.ends.slots[now & LONGEST_WAIT]) this.renewSteady(now);
    if (this.pairs.first) this.pairs.test(now);
  }

  private renewSteady(now: number): void {
    for (let solid = this.ends.take(now), next; solid; solid = next) {
      next = solid.nextTrackEnd;
      solid.catchUp();
      this.forecast.renew(solid, solid);
      this.ends.add(solid);
    }
  }
}
