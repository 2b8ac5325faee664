import type { Thing } from "./thing";

/** The adds and removes that objects have asked for. The mix applies them between phases, in the order asked. */
export class Transaction {
  /** How many of the entries below are waiting. The arrays keep their size, so that asking allocates nothing. */
  size = 0;
  /** No thing stands for all of them. */
  readonly things = Array.of<Thing | undefined>();
  readonly isAdd = Array.of<boolean>();

  add(thing: Thing): void {
    this.things[this.size] = thing;
    this.isAdd[this.size++] = true;
  }

  remove(thing: Thing): void {
    this.things[this.size] = thing;
    this.isAdd[this.size++] = false;
  }

  /** Removes everything, and whatever that leaves behind. */
  clear(): void {
    this.things[this.size++] = undefined;
  }

  swap(leaving: Thing, arriving: Thing): void {
    this.remove(leaving);
    this.add(arriving);
  }
}
