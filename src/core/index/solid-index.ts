import type { Field } from "../field";
import { Forecast } from "./forecast";
import { type Link, LinkedList } from "./linked-list";
import { NearPairs, type TouchQueue, TouchTable } from "./touches";
import { GuessedTrack, LONGEST_WAIT, STRAY, type Tracked } from "./track";

interface Unsteady extends Link<Unsteady> {
  readonly thing: Tracked;
  readonly guess: GuessedTrack;
}

/** Moves the solids and finds their touches. Only those that are not steady are looked at in every tick. */
export class SolidIndex {
  private readonly table = new TouchTable();
  /** The steady solids that move, by the drift in which their tracks run out. It is a ring with a slot for each drift. */
  private readonly ends = Array.of<Tracked | undefined>();
  private readonly unsteady = new LinkedList<Unsteady>();
  private readonly forecast: Forecast;
  private readonly pairs: NearPairs;

  constructor(
    private readonly field: Field,
    touches: TouchQueue,
  ) {
    this.pairs = new NearPairs(field, touches);
    this.forecast = new Forecast(field, this.table, this.pairs);
    for (let slot = 0; slot <= LONGEST_WAIT; slot++) this.ends[slot] = undefined;
  }

  add(solid: Tracked): void {
    const nature = solid.nature;
    const forecast = this.forecast;
    if (this.table.partners[nature.key] === undefined) this.table.addClass(solid.mix.membership.classLists[nature.key]);
    if (nature.steady && (solid.vx | solid.vy) === 0) {
      forecast.standing++;
      return forecast.renew(solid, solid);
    }
    // Its first forecast waits for its first drift, since the tick of its birth is already a busy one.
    solid.trackColumns = 0;
    const slot = (solid.trackEnd = forecast.now + 1) & LONGEST_WAIT;
    if (nature.steady) {
      solid.since = forecast.now;
      solid.nextTrackEnd = this.ends[slot];
      this.ends[slot] = solid;
    } else {
      const guess = (solid.guessedTrack = new GuessedTrack(solid, forecast.now));
      this.unsteady.append({ next: undefined, thing: solid, guess });
    }
  }

  remove(solid: Tracked): void {
    if (solid.since === undefined) {
      if (solid.guessedTrack) this.unsteady.forget(solid);
      else this.forecast.standing--;
      return;
    }
    if (solid.since !== this.forecast.now) solid.catchUp();
    const slot = solid.trackEnd & LONGEST_WAIT;
    let before = this.ends[slot] as Tracked;
    if (before === solid) this.ends[slot] = solid.nextTrackEnd;
    else {
      while (before.nextTrackEnd !== solid) before = before.nextTrackEnd as Tracked;
      before.nextTrackEnd = solid.nextTrackEnd;
    }
    solid.since = solid.nextTrackEnd = undefined;
  }

  drift(now: number): void {
    const width = this.field.width;
    const height = this.field.height;
    this.forecast.now = now;
    for (let link = this.unsteady.first, solid, guess, ticks, x, y; link; link = link.next) {
      solid = link.thing;
      ticks = now - (guess = link.guess).since;
      x = (solid.x = (solid.x + solid.vx + width) % width) - guess.x - guess.vx * ticks;
      y = (solid.y = (solid.y + solid.vy + height) % height) - guess.y - guess.vy * ticks;
      if (((x + STRAY) | (y + STRAY)) & (0 - 2 * STRAY) || solid.trackEnd === now) {
        guess.lay(solid, now);
        if (this.pairs.first) this.pairs.forget(solid);
        this.forecast.renew(solid, guess);
      }
    }
    if (this.ends[now & LONGEST_WAIT]) this.renewSteady(now & LONGEST_WAIT);
    if (this.pairs.first) this.pairs.test(now);
  }

  private renewSteady(slot: number): void {
    const ends = this.ends;
    let solid = ends[slot];
    ends[slot] = undefined;
    for (let next; solid; solid = next) {
      next = solid.nextTrackEnd;
      solid.catchUp();
      this.forecast.renew(solid, solid);
      solid.nextTrackEnd = ends[(slot = solid.trackEnd & LONGEST_WAIT)];
      ends[slot] = solid;
    }
  }
}
