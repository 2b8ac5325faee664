import type { Mix } from "../../../src/core/mix";
import { Thing } from "../../../src/core/thing";
import type { Transaction } from "../../../src/core/transaction";
import { nothing } from "./books";

/** Only an object in the mix can ask for a removal, so this one goes in for a tick to ask. */
export class Usher extends Thing {
  private guest: Thing = this;

  /** The guest leaves in the next tick, and leaves nothing behind. */
  showOut(guest: Thing, mix: Mix): void {
    guest.finalize = nothing;
    this.guest = guest;
    mix.add(this);
  }

  override update(transaction: Transaction): void {
    transaction.remove(this.guest);
    transaction.remove(this);
  }
}
