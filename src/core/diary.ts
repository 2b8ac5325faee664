import type { Track } from "./track";

const PAGES = 64;
export const LONGEST_WAIT = PAGES - 1;

/** Which tracks run out in which drift. */
export class Diary {
  private readonly pages = Array.of<Track | undefined>();

  constructor() {
    for (let page = 0; page < PAGES; page++) this.pages[page] = undefined;
  }

  book(track: Track, due: number): void {
    track.due = due;
    track.nextDue = this.pages[(due &= LONGEST_WAIT)];
    this.pages[due] = track;
  }

  cancel(track: Track): void {
    let before = this.pages[track.due & LONGEST_WAIT];
    if (before === track) this.pages[track.due & LONGEST_WAIT] = track.nextDue;
    else {
      while (before && before.nextDue !== track) before = before.nextDue;
      if (before) before.nextDue = track.nextDue;
    }
  }

  firstDue(now: number): Track | undefined {
    return this.pages[now & LONGEST_WAIT];
  }
}
