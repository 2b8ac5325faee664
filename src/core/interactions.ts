import type { Solid } from "./solid";
import type { Thing } from "./thing";
import type { Transaction } from "./transaction";

/** The part of a mix that finds who meets whom. The tests hold a plain all-pairs one, which must agree with ours. */
export interface Interactions {
  arrived(thing: Thing): void;
  left(thing: Thing): void;
  /** It was steady, and from now on is not. */
  unsettled(solid: Solid): void;
  /** Moves each solid by its velocity, and wraps it. `now` counts the drifts. */
  drift(now: number): void;
  before(): void;
  /** Objects react in order of birth: each to its touches, oldest first, and then to its other subscriptions. */
  meet(transaction: Transaction): void;
  /** Passes over the objects born at `now`, which have yet to be updated. */
  after(transaction: Transaction, now: number): void;
}
