import type { Tracked } from "./track";

const SLOTS = 64;
/** In drifts. */
export const LONGEST_WAIT = SLOTS - 1;

/** The steady solids, by the drift in which their tracks run out. It is a ring with a slot for each drift. */
export class TrackEnds {
  readonly slots = Array.of<Tracked | undefined>();

  constructor() {
    for (let slot = 0; slot < SLOTS; slot++) this.slots[slot] = undefined;
  }

  add(solid: Tracked): void {
    const slot = solid.trackEnd & LONGEST_WAIT;
    solid.nextTrackEnd = this.slots[slot];
    this.slots[slot] = solid;
  }

  remove(solid: Tracked): void {
    const slot = solid.trackEnd & LONGEST_WAIT;
    let before = this.slots[slot];
    if (before === solid) this.slots[slot] = solid.nextTrackEnd;
    else {
      while (before && before.nextTrackEnd !== solid) before = before.nextTrackEnd;
      if (before) before.nextTrackEnd = solid.nextTrackEnd;
    }
    solid.nextTrackEnd = undefined;
  }

  /** Empties a drift's slot. `nextTrackEnd` leads through what was in it. */
  take(now: number): Tracked | undefined {
    const first = this.slots[(now &= LONGEST_WAIT)];
    this.slots[now] = undefined;
    return first;
  }
}
