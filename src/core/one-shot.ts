import { DeferredAction } from "./deferred-action";
import type { Transaction } from "./transaction";

/** A deferred action that can be set off again and again, but only once at a time. */
export class OneShot extends DeferredAction {
  /** Starts the wait, unless it has already started. */
  arm(transaction: Transaction): void {
    if (!this.roster) transaction.add(this);
  }
}
