import { COIN, SLAM } from "../../src/cabinet/buttons";
import type { Switch } from "../ports";
import type { CoinDoor } from "./coin-door";
import { Contact } from "./contact";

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
  readonly first: Contact | undefined;
  private readonly door: CoinDoor;

  constructor(switches: readonly Switch[], door: CoinDoor) {
    this.first = switches.reduceRight<Contact | undefined>((next, wired) => new Contact(wired, next), undefined);
    this.door = door;
  }

  update(raw: number, now: number): void {
    let waiting = (raw ^ this.raw) | this.watched;
    let watched = 0;
    this.raw = raw;
    for (let contact = this.first; waiting !== 0 && contact; contact = contact.next) {
      const mask = contact.mask;
      if ((waiting & mask) === 0) continue;
      waiting ^= mask;
      if (raw & mask ? this.seenClosed(contact, now) : this.seenOpen(contact, now)) watched |= mask;
    }
    this.watched = watched;
    this.neverOpen &= this.closed;
  }

  findStuck(now: number): void {
    let waiting = this.closed & ~this.stuck;
    for (let contact = this.first; waiting !== 0 && contact; contact = contact.next) {
      const mask = contact.mask;
      if (waiting & mask && contact.isStuck(now, (this.neverOpen & mask) !== 0)) this.stuck |= mask;
      waiting &= ~mask;
    }
  }

  /** True if the contact must be watched: coins and slams are timed for as long as they last. */
  private seenClosed(contact: Contact, now: number): boolean {
    const { mask, controls } = contact;
    if ((this.closed & mask) === 0) contact.close(now);
    this.closed |= mask;
    contact.seenClosed(now);
    if ((controls & (COIN | SLAM)) === 0 || this.stuck & mask) return false;
    if (controls & SLAM) this.door.slamClosed(now);
    if (controls & COIN) this.door.coinClosed(mask, now);
    return true;
  }

  /** True if the contact must be watched, because it may yet bounce back. */
  private seenOpen(contact: Contact, now: number): boolean {
    if (!contact.seenOpen(now)) return true;
    const mask = contact.mask;
    if (contact.controls & COIN) this.door.coinOpened(mask, now, (this.stuck & mask) === 0 && contact.wasCoin());
    this.closed &= ~mask;
    this.stuck &= ~mask;
    return false;
  }
}
