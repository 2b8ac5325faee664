import { Thing } from "./thing";
import type { Transaction } from "./transaction";

export type Action<Owner> = (owner: Owner, transaction: Transaction) => void;

/**
 * Acts for its owner, once, some ticks after it joins the mix. If the owner leaves first, it ends instead, and if the
 * owner has yet to join, it waits.
 * The action is handed the owner so that it need not be a closure: XS uses doubles to make one.
 */
export class DeferredAction<Owner extends Thing> extends Thing {
  constructor(
    private readonly owner: Owner,
    private readonly ticks: number,
    private readonly action: Action<Owner>,
  ) {
    super();
  }

  override update(transaction: Transaction): void {
    const owner = this.owner;
    // The owner may have left and come straight back.
    if (owner.inMix === false || (owner.leftAfter ?? 0) >= this.birth) transaction.remove(this);
    else if (this.age >= this.ticks && owner.inMix) {
      transaction.remove(this);
      this.action(owner, transaction);
    }
  }
}

/** A deferred action that can be set off again and again, but only once at a time. */
export class OneShot<Owner extends Thing> extends DeferredAction<Owner> {
  constructor(owner: Owner, ticks: number, action: Action<Owner>) {
    super(owner, ticks, action);
  }

  /** Starts the wait, unless it has already started. */
  arm(transaction: Transaction): void {
    if (!this.inMix) transaction.add(this);
  }
}
