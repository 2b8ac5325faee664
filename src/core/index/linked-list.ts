import type { Thing } from "../thing";

export interface ListItem<Self> {
  readonly thing: Thing;
  next: Self | undefined;
}

/** A linked list of notes about things, in the things' order of birth. On XS a walk costs a third of an array's. */
export class LinkedList<T extends ListItem<T>> {
  first: T | undefined = undefined;
  private last: T | undefined = undefined;

  /** The thing must be the newest so far. */
  append(link: T): void {
    if (this.last) this.last.next = link;
    else this.first = link;
    this.last = link;
  }

  forget(thing: Thing): void {
    let before: T | undefined;
    for (let link = this.first; link; link = link.next) {
      if (link.thing !== thing) before = link;
      else if (before) before.next = link.next;
      else this.first = link.next;
    }
    this.last = before;
  }
}
