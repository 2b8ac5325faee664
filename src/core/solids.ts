import { Chain, type Link } from "./chain";
import type { Field } from "./field";
import { Forecast } from "./forecast";
import type { Roster } from "./roster";
import type { Solid } from "./solid";
import { Suspects } from "./suspects";
import type { Touches } from "./touches";
import { STRAY, type Track } from "./track";

interface Restless extends Link<Restless> {
  readonly thing: Solid;
  readonly track: Track;
}

/** Moves the solids and finds their touches. Only those that are not steady are looked at in every tick. */
export class Solids {
  private readonly restless = new Chain<Restless>();
  private readonly forecast: Forecast;
  private readonly suspects: Suspects;
  private readonly classes = Array.of<Roster>();

  constructor(
    private readonly field: Field,
    touches: Touches,
  ) {
    this.suspects = new Suspects(field, touches);
    this.forecast = new Forecast(field, this.suspects);
  }

  add(solid: Solid, roster: Roster): void {
    if (!roster.introduced) this.introduce(roster);
    this.forecast.add(solid, roster);
    if (solid.track?.steady === false) this.restless.append({ next: undefined, thing: solid, track: solid.track });
  }

  remove(track: Track): void {
    if (track.steady) track.locate(this.forecast.now, this.field);
    else this.restless.forget(track.solid);
    this.forecast.remove(track);
  }

  drift(now: number): void {
    const forecast = this.forecast;
    forecast.now = now;
    for (let link = this.restless.first, solid, track, x, y; link; link = link.next) {
      solid = link.thing;
      track = link.track;
      if ((x = solid.x += solid.vx) < 0) x = solid.x += this.field.width;
      else if (x >= this.field.width) x = solid.x -= this.field.width;
      if ((y = solid.y += solid.vy) < 0) y = solid.y += this.field.height;
      else if (y >= this.field.height) y = solid.y -= this.field.height;
      x -= track.x + track.vx * (now - track.since) - STRAY;
      y -= track.y + track.vy * (now - track.since) - STRAY;
      if ((x | y) & (0 - 2 * STRAY)) forecast.renew(track);
    }
    forecast.renewDue();
    this.suspects.examine(now);
  }

  /** Makes partners of the classes where either reacts to a touch from the other. */
  private introduce(roster: Roster): void {
    roster.introduced = true;
    this.classes[this.classes.length] = roster;
    for (let i = 0, other; (other = this.classes[i]); i++) {
      if (!roster.nature.reactionTo(other.nature) && !other.nature.reactionTo(roster.nature)) continue;
      roster.partners = { roster: other, next: roster.partners };
      if (other !== roster) other.partners = { roster, next: other.partners };
    }
  }
}
