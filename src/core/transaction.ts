import type { Fixed } from "./fixed";
import type { Solid } from "./solid";
import type { Thing } from "./thing";

/** How objects ask for changes to the mix. They are made between phases, in the order asked. */
export abstract class Transaction {
  abstract add(thing: Thing): void;

  /** Removing twice is harmless. */
  abstract remove(thing: Thing): void;

  /** Adds to the velocity of any solid, up to the limit of speed. A steady one is steady no longer. */
  abstract push(solid: Solid, vx: Fixed, vy: Fixed): void;

  /** Removes everything, and whatever that leaves behind. */
  abstract clear(): void;

  swap(leaving: Thing, arriving: Thing): void {
    this.remove(leaving);
    this.add(arriving);
  }
}
