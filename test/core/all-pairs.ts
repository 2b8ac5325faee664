import { collide } from "../../src/core/collision";
import { wrap } from "../../src/core/field";
import { CELL_BITS } from "../../src/core/solid";

/** The oracle, and the benchmark's baseline: every object meets every other, with no index of any sort. */
export class AllPairs {
  things = [];

  constructor(field) {
    this.field = field;
  }

  arrived(thing) {
    this.things.push(thing);
  }

  left(thing) {
    this.things.splice(this.things.indexOf(thing), 1);
  }

  moved(solid) {
    solid.x = wrap(solid.x, this.field.width);
    solid.y = wrap(solid.y, this.field.height);
    solid.left = (solid.x >> CELL_BITS) << CELL_BITS;
    solid.top = (solid.y >> CELL_BITS) << CELL_BITS;
  }

  before() {
    for (let i = 0; i < this.things.length; i++) this.things[i].beforeInteractions?.();
  }

  meet(transaction) {
    for (let i = 0; i < this.things.length; i++) {
      this.touch(this.things[i], transaction);
      this.watch(this.things[i], transaction);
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

  watch(self, transaction) {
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
      if (how === "counts") react(self, count, transaction);
    }
  }
}
