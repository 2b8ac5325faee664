import { COIN, SLAM } from "../../src/cabinet/buttons";
import type { Switch } from "../ports";
import type { CoinDoor } from "./coin-door";
import { Contact, type Contacts } from "./contact";

/** Turns samples into clean closures. Every field that is a number is a mask of switches. */
export class Debouncer {
  closed = 0;
  /** Closed, but ignored until they open. */
  stuck = 0;
  /** Need to see the next sample even if it is the same as the last. */
  watched = 0;
  private raw = 0;
  /** Have not been open since power-on. */
  private neverOpen = -1;
  private readonly wired: number;
  readonly contacts: Contacts;
  private readonly door: CoinDoor;

  constructor(switches: readonly Switch[], door: CoinDoor) {
    this.wired = switches.reduce((all, { mask }) => all | mask, 0);
    this.contacts = Object.fromEntries(switches.map((wired) => [wired.mask, new Contact(wired)]));
    this.door = door;
  }

  update(raw: number, now: number): void {
    let waiting = ((raw ^ this.raw) & this.wired) | this.watched;
    let watched = 0;
    this.raw = raw;
    while (waiting !== 0) {
      const mask = waiting & (0 - waiting);
      waiting ^= mask;
      if (raw & mask ? this.seenClosed(mask, now) : this.seenOpen(mask, now)) watched |= mask;
    }
    this.watched = watched;
    this.neverOpen &= this.closed;
  }

  findStuck(now: number): void {
    let waiting = this.closed & ~this.stuck;
    while (waiting !== 0) {
      const mask = waiting & (0 - waiting);
      waiting ^= mask;
      if (this.contacts[mask].isStuck(now, (this.neverOpen & mask) !== 0)) this.stuck |= mask;
    }
  }

  /** True if the contact must be watched: coins and slams are timed for as long as they last. */
  private seenClosed(mask: number, now: number): boolean {
    const contact = this.contacts[mask];
    const controls = contact.controls;
    if ((this.closed & mask) === 0) contact.close(now);
    this.closed |= mask;
    contact.seenClosed(now);
    if ((controls & (COIN | SLAM)) === 0 || this.stuck & mask) return false;
    if (controls & SLAM) this.door.slamClosed(now);
    if (controls & COIN) this.door.coinClosed(mask, now);
    return true;
  }

  /** True if the contact must be watched, because it may yet bounce back. */
  private seenOpen(mask: number, now: number): boolean {
    const contact = this.contacts[mask];
    if (!contact.seenOpen(now)) return true;
    if (contact.controls & COIN) this.door.coinOpened(mask, now, (this.stuck & mask) === 0 && contact.wasCoin());
    this.closed &= ~mask;
    this.stuck &= ~mask;
    return false;
  }
}
