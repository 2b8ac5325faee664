import type { Thing } from "./thing";

export interface Link<Self> {
  readonly thing: Thing;
  next: Self | undefined;
}

/** A short linked list of notes about things, in the things' order of birth. On XS a walk costs a third of an array's. */
export class Chain<T extends Link<T>> {
  first: T | undefined = undefined;

  /** The thing must be the newest so far. */
  append(link: T): void {
    let last = this.first;
    while (last?.next) last = last.next;
    if (last) last.next = link;
    else this.first = link;
  }

  forget(thing: Thing): void {
    let kept: T | undefined;
    for (let link = this.first; link; link = link.next) {
      if (link.thing !== thing) kept = link;
      else if (kept) kept.next = link.next;
      else this.first = link.next;
    }
  }
}
