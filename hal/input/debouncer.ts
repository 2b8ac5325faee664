import { SERVICE, SLAM } from "../ports";
import { LONGEST_COIN_MS } from "./coins";
import { CHATTER_MS, type Contacts } from "./contact";

/** No shove or press of the service switch lasts this long, and nobody holds a button for this long from power-on. */
const BRIEF_HOLD_MS = 10_000;
/** Longer than anyone thrusts or turns without letting go. */
const LONGEST_HOLD_MS = 180_000;

/**
 * Turns polls into clean closures. A switch closes unless the polls on both sides of it show that it was closed
 * for no longer than a bounce, and opens once they show that it has been open for longer than one. It is told only of
 * changes, and settles them when it is next asked. Every field that is a number is a mask of switches.
 */
export class Debouncer {
  /** The last poll. The switches in which it differs from `closed` are unsettled. */
  raw = 0;
  closed = 0;
  readonly contacts: Contacts;
  /** When the latest closure began. */
  closedAt = 0;
  /** Closed, but ignored until they open. */
  stuck = 0;
  /** Have not been open since power-on. */
  private neverOpen = -1;

  constructor(contacts: Contacts) {
    this.contacts = contacts;
  }

  /** A poll that differs from the one before it, which was taken at `before`. */
  change(raw: number, before: number, now: number): void {
    for (let moved = raw ^ this.raw; moved; moved &= moved - 1) {
      const mask = moved & (0 - moved);
      this.contacts[mask].movedAt = raw & mask ? before : now;
    }
    this.neverOpen &= this.closed | (this.raw = raw);
  }

  /** `raw` is known to have lasted until `seenAt`, and may have until `now`. The `immediate` close with no wait. */
  settle(seenAt: number, now: number, immediate: number): void {
    for (let unsettled = this.raw ^ this.closed; unsettled; unsettled &= unsettled - 1) {
      const mask = unsettled & (0 - unsettled);
      const contact = this.contacts[mask];
      if (this.closed & mask) {
        if (((seenAt - contact.movedAt) | 0) > CHATTER_MS) this.stuck &= this.closed ^= mask;
      } else if (immediate & mask || ((now - contact.movedAt) | 0) > CHATTER_MS) {
        this.closed |= mask;
        this.closedAt = contact.movedAt;
        contact.closedAt = now;
      }
    }
  }

  /** Marks the closures that have outlasted any real one. */
  findStuck(now: number): void {
    this.neverOpen &= this.closed;
    for (let down = this.raw & this.closed & ~this.stuck; down; down &= down - 1) {
      const mask = down & (0 - down);
      const held = (now - this.contacts[mask].closedAt) | 0;
      if (held > LONGEST_COIN_MS && held > this.holdLimit(mask)) this.stuck |= mask;
    }
  }

  private holdLimit(mask: number): number {
    const { controls, isAcceptor } = this.contacts[mask];
    if (isAcceptor) return LONGEST_COIN_MS;
    return (controls & (SLAM | SERVICE)) | (this.neverOpen & mask) ? BRIEF_HOLD_MS : LONGEST_HOLD_MS;
  }
}
