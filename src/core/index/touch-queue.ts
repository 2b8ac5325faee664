import type { Subscription } from "../nature";
import type { Solid } from "../solid";
import type { Transaction } from "../transaction";

interface Touch {
  /** Of `self`. */
  readonly birth: number;
  next: Touch | undefined;
  readonly self: Solid;
  readonly other: Solid;
  readonly reaction: Subscription;
}

/** The touches of this cycle that have yet to be told, sorted by birth so that the forecast's order never shows. */
export class TouchQueue {
  first: Touch | undefined = undefined;

  /** Adding one twice is harmless. */
  add(self: Solid, other: Solid, reaction: Subscription): void {
    const birth = self.birth;
    let before: Touch | undefined;
    let next = this.first;
    while (next && next.birth < birth) next = (before = next).next;
    while (next && next.birth === birth && next.other.birth <= other.birth) {
      if (next.other === other) return;
      next = (before = next).next;
    }
    next = { birth, next, self, other, reaction };
    if (before) before.next = next;
    else this.first = next;
  }

  /** Tells each solid that was born no later than `birth`. */
  tellUpTo(birth: number, transaction: Transaction): void {
    let touch = this.first;
    for (; touch && touch.birth <= birth; touch = touch.next)
      touch.reaction.react(touch.self, touch.other, transaction);
    this.first = touch;
  }
}
