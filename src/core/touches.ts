import type { Subscription } from "./nature";
import type { Solid } from "./solid";
import type { Transaction } from "./transaction";

interface Touch {
  readonly self: Solid;
  readonly other: Solid;
  readonly reaction: Subscription;
  next: Touch | undefined;
}

/** The touches of this cycle that have yet to be told, sorted by birth so that the forecast's order never shows. */
export class Touches {
  first: Touch | undefined = undefined;

  /** For whichever of the two subscribe. Adding a pair twice is harmless. */
  add(a: Solid, b: Solid): void {
    this.insert(a, b);
    this.insert(b, a);
  }

  /** Tells each solid that was born no later than `birth`. */
  tellUpTo(birth: number, transaction: Transaction): void {
    for (let touch = this.first; touch && touch.self.birth <= birth; touch = this.first = touch.next) {
      touch.reaction.react(touch.self, touch.other, transaction);
    }
  }

  private insert(self: Solid, other: Solid): void {
    let before: Touch | undefined;
    let next = this.first;
    for (; next; next = next.next) {
      const order = next.self.birth - self.birth || next.other.birth - other.birth;
      if (order === 0) return;
      if (order > 0) break;
      before = next;
    }
    const reaction = self.nature.reactionTo(other.nature);
    if (!reaction) return;
    const touch = { self, other, reaction, next };
    if (before) before.next = touch;
    else this.first = touch;
  }
}
