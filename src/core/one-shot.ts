import { type Action, DeferredAction } from "./deferred-action";
import type { Thing } from "./thing";
import type { Transaction } from "./transaction";

/** A deferred action that can be set off again and again, but only once at a time. */
export class OneShot<Owner extends Thing> extends DeferredAction<Owner> {
  constructor(owner: Owner, ticks: number, action: Action<Owner>) {
    super(owner, ticks, action);
  }

  /** Starts the wait, unless it has already started. */
  arm(transaction: Transaction): void {
    if (!this.roster) transaction.add(this);
  }
}
