import type { Solid } from "./solid";

const PAGES = 64;
export const LONGEST_WAIT = PAGES - 1;

/** Whose tracks run out in which drift. */
export class Diary {
  private readonly pages = Array.of<Solid | undefined>();

  constructor() {
    for (let page = 0; page < PAGES; page++) this.pages[page] = undefined;
  }

  book(solid: Solid, due: number): void {
    solid.due = due;
    solid.nextDue = this.pages[(due &= LONGEST_WAIT)];
    this.pages[due] = solid;
  }

  cancel(solid: Solid): void {
    let before = this.pages[solid.due & LONGEST_WAIT];
    if (before === solid) this.pages[solid.due & LONGEST_WAIT] = solid.nextDue;
    else {
      while (before && before.nextDue !== solid) before = before.nextDue;
      if (before) before.nextDue = solid.nextDue;
    }
    solid.nextDue = undefined;
  }

  /** Empties a drift's page. `nextDue` leads through what was on it. */
  tearOut(now: number): Solid | undefined {
    const first = this.pages[(now &= LONGEST_WAIT)];
    if (first) this.pages[now] = undefined;
    return first;
  }
}
