import { collide } from "../collision";
import type { Field } from "../field";
import type { Solid } from "../solid";
import type { TouchQueue } from "./touch-queue";
import type { Partner } from "./touch-table";

/** Pairs are used again, so that a forecast allocates nothing. */
class Pair {
  from = 0;
  next: Pair | undefined = undefined;
  until = 0;
  a: Solid | undefined = undefined;
  b: Solid | undefined = undefined;
  /** The class of `b`, as that of `a` sees it. */
  declare partner: Partner;
}

/** The narrow phase: pairs of solids that could touch, and the drifts in which to look. */
export class NearPairs {
  first: Pair | undefined = undefined;
  private spare: Pair | undefined = undefined;

  constructor(
    private readonly field: Field,
    private readonly touches: TouchQueue,
  ) {}

  add(a: Solid, b: Solid, partner: Partner, from: number, until: number): void {
    const pair = this.spare ?? new Pair();
    this.spare = pair.next;
    pair.a = a;
    pair.b = b;
    pair.partner = partner;
    pair.from = from;
    pair.until = until;
    pair.next = this.first;
    this.first = pair;
  }

  /** Tests the pairs whose time has come, and drops those whose time is past or of which one has left. */
  test(now: number): void {
    for (let pair = this.first, before, next, a, b; pair; pair = next) {
      next = pair.next;
      if (pair.from > now) before = pair;
      else if (pair.until >= now && (a = pair.a)?.roster && (b = pair.b)?.roster) {
        before = pair;
        a.catchUp();
        b.catchUp();
        if (!collide(a, b, this.field)) continue;
        if (pair.partner.ours) this.touches.add(a, b, pair.partner.ours);
        if (pair.partner.theirs) this.touches.add(b, a, pair.partner.theirs);
      } else {
        if (before) before.next = next;
        else this.first = next;
        pair.a = pair.b = undefined;
        pair.next = this.spare;
        this.spare = pair;
      }
    }
  }
}
