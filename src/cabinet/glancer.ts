import { Thing } from "../core/thing";
import type { Transaction } from "../core/transaction";

const FOR_EVER = 1 << 24;

/**
 * Looks at the switches between the phases of each tick, since a busy tick can outlast the time allowed between two
 * looks. It is an object like any other, so neither the mix nor the game knows of them.
 */
export class Glancer extends Thing {
  constructor(private readonly glance: () => void) {
    super();
  }

  /** The Quarter is about to clear the mix, so this asks to come back after it. If it is still in, that does nothing. */
  override update(transaction: Transaction): number {
    this.glance();
    transaction.add(this);
    return FOR_EVER;
  }

  override beforeInteractions(): void {
    this.glance();
  }

  override afterInteractions(): void {
    this.glance();
  }
}
