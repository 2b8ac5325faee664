import { collide } from "../../src/core/collision";
import { type Field, wrap } from "../../src/core/field";
import type { Interactions } from "../../src/core/mix";
import type { Solid, Thing } from "../../src/core/thing";
import type { Transaction } from "../../src/core/transaction";

/** Has every object meet every other, with no index. It is the meter's baseline, and the tests' oracle for the mix. */
export class AllPairs implements Interactions {
  private readonly things: Thing[] = [];
  /** For each thing, the count that each of its subscriptions last heard. */
  private readonly told = new Map<Thing, number[]>();

  constructor(private readonly field: Field) {}

  arrived(thing: Thing): void {
    this.things.push(thing);
    this.told.set(thing, []);
  }

  left(thing: Thing): void {
    this.things.splice(this.things.indexOf(thing), 1);
    this.told.delete(thing);
  }

  unsettled(): void {}

  drift(): void {
    for (let i = 0; i < this.things.length; i++) {
      const { solid } = this.things[i];
      if (!solid) continue;
      solid.x = wrap(solid.x + solid.vx, this.field.width);
      solid.y = wrap(solid.y + solid.vy, this.field.height);
    }
  }

  before(): void {
    for (let i = 0; i < this.things.length; i++) this.things[i].beforeInteractions?.();
  }

  meet(transaction: Transaction): void {
    for (let i = 0; i < this.things.length; i++) {
      this.touch(this.things[i], transaction);
      this.observe(this.things[i], transaction);
    }
  }

  after(transaction: Transaction, now: number): void {
    for (let i = 0; i < this.things.length; i++) {
      if (this.things[i].bornAt !== now) this.things[i].afterInteractions?.(transaction);
    }
  }

  private touch(self: Thing, transaction: Transaction): void {
    const { things } = this;
    for (let i = 0; i < things.length; i++) {
      const other = things[i];
      if (other === self) continue;
      const reaction = self.nature.reactionTo(other.nature);
      if (reaction && collide(self as Solid, other as Solid, this.field)) reaction.react(self, other, transaction);
    }
  }

  private observe(self: Thing, transaction: Transaction): void {
    const { things } = this;
    const { subscriptions } = self.nature;
    for (let s = 0; s < subscriptions.length; s++) {
      const { how, kind, react } = subscriptions[s];
      if (how === "touches") continue;
      let count = 0;
      for (let i = 0; i < things.length; i++) {
        if (!things[i].nature.is(kind)) continue;
        count++;
        if (how === "meets" && things[i] !== self) react(self, things[i], transaction);
      }
      const told = this.told.get(self) as number[];
      if (how === "counts" && told[s] !== count) react(self, (told[s] = count), transaction);
    }
  }
}
