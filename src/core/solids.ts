import { Chain, type Link } from "./chain";
import { Diary } from "./diary";
import type { Field } from "./field";
import { Forecast } from "./forecast";
import type { Roster } from "./roster";
import type { Solid } from "./solid";
import { Suspects } from "./suspects";
import type { Touches } from "./touches";
import { Guess, STRAY } from "./track";

interface Restless extends Link<Restless> {
  readonly thing: Solid;
  readonly guess: Guess;
}

/** Moves the solids and finds their touches. Only those that are not steady are looked at in every tick. */
export class Solids {
  private readonly restless = new Chain<Restless>();
  private readonly diary = new Diary();
  private readonly forecast: Forecast;
  private readonly suspects: Suspects;
  private readonly classes = Array.of<Roster<Solid>>();

  constructor(
    private readonly field: Field,
    touches: Touches,
  ) {
    this.suspects = new Suspects(field, touches);
    this.forecast = new Forecast(field, this.diary, this.suspects);
  }

  /** Its first forecast waits for its first drift, since the tick of its birth is already a busy one. */
  add(solid: Solid, roster: Roster<Solid>): void {
    if (!roster.partners) this.introduce(roster);
    const now = solid.mix.drifts;
    if (roster.nature.steady) {
      solid.track = solid;
      solid.since = now;
    } else {
      const guess = (solid.track = new Guess(solid, now));
      this.restless.append({ next: undefined, thing: solid, guess });
    }
    this.diary.book(solid, now + 1);
  }

  remove(solid: Solid): void {
    if (solid.track === solid) solid.catchUp();
    else this.restless.forget(solid);
    this.diary.cancel(solid);
    solid.track = undefined;
    solid.columns = 0;
  }

  drift(now: number): void {
    const width = this.field.width;
    const height = this.field.height;
    for (let link = this.restless.first, solid, guess, ticks, x, y; link; link = link.next) {
      if ((x = (solid = link.thing).x + solid.vx) < 0) x += width;
      else if (x >= width) x -= width;
      if ((y = solid.y + solid.vy) < 0) y += height;
      else if (y >= height) y -= height;
      x = (solid.x = x) - (guess = link.guess).x - guess.vx * (ticks = now - guess.since);
      y = (solid.y = y) - guess.y - guess.vy * ticks;
      if (((x + STRAY) | (y + STRAY)) & (0 - 2 * STRAY) || solid.due === now) {
        this.diary.cancel(solid);
        guess.lay(solid, now);
        this.forecast.renew(solid, guess);
      }
    }
    for (let solid = this.diary.tearOut(now), next; solid; solid = next) {
      next = solid.nextDue;
      solid.catchUp();
      this.forecast.renew(solid, solid);
    }
    this.suspects.examine(now);
  }

  /** Makes partners of the classes where either reacts to a touch from the other. */
  private introduce(roster: Roster<Solid>): void {
    const partners = (roster.partners = Array.of<Roster<Solid>>());
    this.classes[this.classes.length] = roster;
    for (let i = 0, other; (other = this.classes[i]); i++) {
      if (!roster.nature.reactionTo(other.nature) && !other.nature.reactionTo(roster.nature)) continue;
      partners[partners.length] = other;
      if (other !== roster && other.partners) other.partners[other.partners.length] = roster;
    }
  }
}
