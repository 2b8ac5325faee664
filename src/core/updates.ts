import { Chain, type Link } from "./chain";
import type { Thing } from "./thing";
import type { Transaction } from "./transaction";

export interface Appointment extends Link<Appointment> {
  due: number;
}

/** The objects that have an update, in order of birth. One that is asleep costs a comparison. */
export class Updates {
  private readonly chain = new Chain<Appointment>();
  /** The newest that has had its turn in this tick. */
  private reached: Appointment | undefined = undefined;

  arrived(thing: Thing): void {
    this.chain.append((thing.appointment = { due: 0, next: undefined, thing }));
  }

  /** The next run drops it, which saves looking for it now. */
  left(thing: Thing): void {
    if (!thing.appointment) return;
    thing.appointment.due = 0;
    thing.appointment = undefined;
  }

  /** Gives each its turn, or if `again`, only those that have arrived since. */
  run(transaction: Transaction, now: number, again: boolean): void {
    let before = again ? this.reached : undefined;
    let thing: Thing;
    for (let link = before ? before.next : this.chain.first; link; link = link.next) {
      if (link.due <= now) {
        if ((thing = link.thing).appointment !== link) {
          this.chain.remove(link, before);
          continue;
        }
        if (thing.nature.steady) thing.catchUp();
        link.due = now + (thing.update?.(transaction) || 1);
      }
      before = link;
    }
    this.reached = before;
  }
}
