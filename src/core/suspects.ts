import { collide } from "./collision";
import type { Field } from "./field";
import type { Solid } from "./solid";
import type { Touches } from "./touches";

class Pair {
  from = 0;
  next: Pair | undefined = undefined;
  until = 0;
  a: Solid | undefined = undefined;
  b: Solid | undefined = undefined;
}

/** The narrow phase: pairs of solids that could touch, and the drifts in which to look. */
export class Suspects {
  private first: Pair | undefined = undefined;
  private spare: Pair | undefined = undefined;

  constructor(
    private readonly field: Field,
    private readonly touches: Touches,
  ) {}

  add(a: Solid, b: Solid, from: number, until: number): void {
    const pair = this.spare ?? new Pair();
    this.spare = pair.next;
    pair.a = a;
    pair.b = b;
    pair.from = from;
    pair.until = until;
    pair.next = this.first;
    this.first = pair;
  }

  examine(now: number): void {
    let before: Pair | undefined, next: Pair | undefined;
    for (let pair = this.first; pair; pair = next) {
      next = pair.next;
      if (pair.from > now || (pair.until >= now && this.test(pair))) {
        before = pair;
        continue;
      }
      if (before) before.next = next;
      else this.first = next;
      pair.a = pair.b = undefined;
      pair.next = this.spare;
      this.spare = pair;
    }
  }

  /** Returns whether both are still in the mix. */
  private test(pair: Pair): boolean {
    const a = pair.a;
    const b = pair.b;
    if (!a?.track || !b?.track) return false;
    a.catchUp();
    b.catchUp();
    if (collide(a, b, this.field)) this.touches.add(a, b);
    a.mix.stride();
    return true;
  }
}
