import { collide } from "../../src/core/collision";
import { wrap } from "../../src/core/field";

/** The oracle, and the benchmark's baseline: every object meets every other, with no index of any sort. */
export class AllPairs {
  things = [];
  /** For each thing, the count that each of its subscriptions last heard. */
  told = new Map();

  constructor(field) {
    this.field = field;
  }

  arrived(thing) {
    this.things.push(thing);
    this.told.set(thing, []);
  }

  left(thing) {
    this.things.splice(this.things.indexOf(thing), 1);
    this.told.delete(thing);
  }

  unsettled() {}

  drift() {
    for (let i = 0; i < this.things.length; i++) {
      const { solid } = this.things[i];
      if (!solid) continue;
      solid.x = wrap(solid.x + solid.vx, this.field.width);
      solid.y = wrap(solid.y + solid.vy, this.field.height);
    }
  }

  before() {
    for (let i = 0; i < this.things.length; i++) this.things[i].beforeInteractions?.();
  }

  meet(transaction) {
    for (let i = 0; i < this.things.length; i++) {
      this.touch(this.things[i], transaction);
      this.observe(this.things[i], transaction);
    }
  }

  after(transaction, now) {
    for (let i = 0; i < this.things.length; i++) {
      if (this.things[i].bornAt !== now) this.things[i].afterInteractions?.(transaction);
    }
  }

  touch(self, transaction) {
    const { things } = this;
    for (let i = 0; i < things.length; i++) {
      const other = things[i];
      if (other === self) continue;
      const reaction = self.nature.reactionTo(other.nature);
      if (reaction && collide(self, other, this.field)) reaction.react(self, other, transaction);
    }
  }

  observe(self, transaction) {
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
      const told = this.told.get(self);
      if (how === "counts" && told[s] !== count) react(self, (told[s] = count), transaction);
    }
  }
}
