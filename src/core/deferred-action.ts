import { Nature } from "./nature";
import { Thing } from "./thing";
import type { Transaction } from "./transaction";

/** Acts once, some ticks after it joins the mix. If it has an owner and the owner leaves first, it ends instead. */
export class DeferredAction extends Thing {
  static readonly nature: Nature = new Nature([]);
  readonly nature = DeferredAction.nature;

  constructor(
    private readonly ticks: number,
    private readonly action: (transaction: Transaction) => void,
    private readonly owner?: Thing,
  ) {
    super();
  }

  override update(transaction: Transaction): void {
    const { owner } = this;
    // An owner that is younger than this has left and come back.
    if (owner && (!owner.roster || owner.birth > this.birth)) transaction.remove(this);
    else if (this.age >= this.ticks) {
      transaction.remove(this);
      this.action(transaction);
    }
  }
}
