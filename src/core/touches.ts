import type { Solid } from "./solid";
import type { Transaction } from "./transaction";

interface Touch {
  readonly self: Solid;
  readonly other: Solid;
  next: Touch | undefined;
}

/** The touches of this cycle that have yet to be told, sorted by birth so that the grid's order never shows. */
export class Touches {
  first: Touch | undefined = undefined;

  add(self: Solid, other: Solid): void {
    let before: Touch | undefined;
    let next = this.first;
    while (next && (next.self.birth - self.birth || next.other.birth - other.birth) < 0) {
      before = next;
      next = next.next;
    }
    const touch = { self, other, next };
    if (before) before.next = touch;
    else this.first = touch;
  }

  /** Tells each solid that was born no later than `birth`. */
  tellUpTo(birth: number, transaction: Transaction): void {
    for (let touch = this.first; touch && touch.self.birth <= birth; touch = this.first = touch.next) {
      const { self, other } = touch;
      self.nature.reactionTo(other.nature)?.react(self, other, transaction);
    }
  }
}
