import { type Fixed, clamp } from "./fixed";
import type { ClassList, Membership } from "./index/membership";
import type { UpdateList } from "./index/update-list";
import type { Interactions } from "./interactions";
import type { Mix } from "./mix";
import { type Solid, TOP_SPEED } from "./solid";
import type { Thing } from "./thing";
import { Transaction } from "./transaction";

/** Makes each change at once, so it is only for between phases. That is when finalizers run, and they are handed it. */
export class ImmediateTransaction extends Transaction {
  /** The tick from which those who are added count their age. */
  now = 0;
  private births = 0;

  constructor(
    private readonly mix: Mix,
    private readonly interactions: Interactions,
    private readonly membership: Membership,
    private readonly updates: UpdateList,
  ) {
    super();
  }

  add(thing: Thing): void {
    if (thing.roster) return;
    (this.membership.classes[thing.nature.key] ?? this.membership.addClass(thing.nature)).add(thing);
    thing.mix = this.mix;
    thing.birth = ++this.births;
    thing.bornAt = this.now;
    if (thing.update) this.updates.add(thing);
    this.interactions.arrived(thing);
    const body = thing.body;
    if (body) this.mix.onlooker?.arrived(body);
  }

  remove(thing: Thing): void {
    if (!thing.roster) return;
    (thing.roster as ClassList).remove(thing);
    if (thing.nextUpdate) this.updates.remove(thing);
    this.interactions.left(thing);
    const body = thing.body;
    if (body) this.mix.onlooker?.left(body);
    thing.finalize?.(this);
  }

  push(solid: Solid, vx: Fixed, vy: Fixed): void {
    if (!solid.roster) return;
    if (solid.nature.steady) {
      this.mix.onlooker?.left(solid);
      solid.nature = solid.nature.unsteady;
      this.interactions.unsettled(solid);
      this.mix.onlooker?.arrived(solid);
    }
    solid.vx = clamp(solid.vx + vx, 0 - TOP_SPEED, TOP_SPEED);
    solid.vy = clamp(solid.vy + vy, 0 - TOP_SPEED, TOP_SPEED);
  }

  clear(): void {
    for (let oldest; (oldest = this.oldest());) this.remove(oldest);
  }

  private oldest(): Thing | undefined {
    const members = this.membership.members();
    let oldest = members[0];
    for (let i = 1, other; (other = members[i]); i++) if (other.birth < oldest.birth) oldest = other;
    return oldest;
  }
}
