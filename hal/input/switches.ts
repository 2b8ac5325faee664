import { type Clock, type Input, SERVICE, STICK, STICK2, type SwitchPort } from "../ports";
import { CoinDoor } from "./coins";
import { contactsOf, GAP_MS, maskOf, POLL_MS, switchesFor, UNREAD } from "./contact";
import { ControlMap } from "./control-map";
import { Debouncer } from "./debouncer";
import { closedAtRest } from "./wiring";

/** Stuck switches are searched for in one tick of this many. */
const STUCK_CHECK_TICKS = 30;
/** Nothing is known of the time before power-on, so a switch that is closed then is no glitch. */
const LONG_AGO_MS = 100;
const EVERY_SWITCH = -1;

/**
 * The one sampler of every host. Call `poll` at least every `POLL_MS`, and `read` once a tick. From here up, a
 * switch that is normally closed counts as closed while it is open.
 */
export class Switches {
  /** Returns the time. A closure, since its variables cost XS a quarter of what fields do. */
  readonly poll: () => number;
  /** Polls, unless that was done a moment ago. A host may call it often, in work that can outlast `POLL_MS`. */
  readonly pollIfDue: () => void;
  /** `input` may be out of date. Leaving it alone otherwise saves 4,000 instructions a tick. */
  private stale = false;
  /** The last good poll, while those after it have failed. Nothing settles meanwhile. */
  private unreadSince: number | undefined;
  private untilStuckCheck = STUCK_CHECK_TICKS;
  private readonly input = { held: 0, pressed: 0, spin: 0, coins: 0, closed: 0, stuck: 0 };
  private readonly port: SwitchPort;
  private readonly debouncer: Debouncer;
  private readonly map: ControlMap;
  private readonly door: CoinDoor;
  private pressed = 0;
  /** Pressed a second time before a tick took the first. */
  private pressedAgain = 0;
  private spun = 0;
  private hasPolled = false;
  private readonly wired: number;
  private readonly atRest: number;
  /** A tick that finds one of these closed takes it at once, so that a press in play shows in the next frame. */
  private readonly immediate: number;
  /** A move in a gap is a press of any switch but these. It may have been a spike, which must not open the menu. */
  private readonly mustBeSeen: number;

  constructor(port: SwitchPort, clock: Clock) {
    this.port = port;
    this.wired = maskOf(port.switches);
    this.immediate = switchesFor(port.switches, STICK | STICK2);
    this.mustBeSeen = switchesFor(port.switches, SERVICE);
    this.debouncer = new Debouncer(contactsOf(port.switches));
    this.map = new ControlMap(port, this.debouncer);
    this.door = new CoinDoor(port);

    const atRest = (this.atRest = closedAtRest(port));
    const { coins } = this.door;
    const { read, moved: takeMoved = () => 0 } = port;
    let expected = UNREAD;
    let polledAt = (clock.now() - LONG_AGO_MS) | 0;
    this.poll = () => {
      const contacts = read();
      const now = clock.now();
      if (contacts === UNREAD) {
        expected = UNREAD;
        this.unreadSince = polledAt;
        return now;
      }
      const moved = takeMoved(((now - polledAt) | 0) < GAP_MS ? (contacts ^ atRest) & coins : EVERY_SWITCH);
      if (contacts !== expected || moved) expected = this.notice(contacts ^ atRest, moved, polledAt, now) ^ atRest;
      return (polledAt = now);
    };

    // On an expander, a poll in every millisecond would double the time of a long tick.
    const dueMs = port.slow ? POLL_MS - 1 : 1;
    this.pollIfDue = () => {
      if (((clock.now() - polledAt) | 0) >= dueMs) this.poll();
    };
  }

  /** Polls too. The result is one object, overwritten by the next call. */
  read(): Input {
    const now = this.poll();
    if (!--this.untilStuckCheck) this.findStuck(this.unreadSince ?? now);
    if (this.stale) this.refresh(this.unreadSince ?? now);
    if (this.port.spun) this.takeSpin(this.port.spun());
    return this.input;
  }

  private takeSpin(spun: number): void {
    this.input.spin = (spun - this.spun) | 0;
    this.spun = spun;
  }

  /** A poll that follows a move since the one made at `before`. Returns what is believed of it. */
  private notice(raw: number, moved: number, before: number, now: number): number {
    const { debouncer, door, hasPolled } = this;
    this.unreadSince = undefined;
    this.hasPolled = this.stale = true;
    if (raw & ~debouncer.raw) raw = this.readAgain(raw);
    moved = (hasPolled ? moved & this.wired : 0) | (raw ^ debouncer.raw);
    const hidden = ((now - before) | 0) < GAP_MS ? 0 : moved & ~(raw | debouncer.raw | this.mustBeSeen);
    const changed = raw !== debouncer.raw || hidden !== 0 || !hasPolled;

    if (changed && (debouncer.raw !== debouncer.closed || this.map.waiting)) this.settle(before, now, 0);
    if (moved & door.switches) door.see(raw, moved, debouncer.stuck, before, now);
    if (!hasPolled) door.closedAtBoot(raw);
    if (hidden) {
      debouncer.change(debouncer.raw | hidden, before, now);
      this.settle(before, now, 0);
    }
    if (changed) debouncer.change(raw, before, now);
    return raw;
  }

  /** A closure must still be there on a second reading. The ESP32's ADC puts spikes of 80 ns on GPIO 36 and 39. */
  private readAgain(raw: number): number {
    const contacts = this.port.read();
    return (contacts === UNREAD ? raw : raw & ((contacts ^ this.atRest) | this.debouncer.raw)) & this.wired;
  }

  private settle(seenAt: number, now: number, immediate: number): void {
    const debouncer = this.debouncer;
    debouncer.settle(seenAt, now, immediate);
    const pressed = this.map.update(debouncer.closed & ~debouncer.stuck, seenAt);
    if (!pressed) return;
    this.pressedAgain |= this.pressed & pressed;
    this.pressed |= pressed;
  }

  private refresh(now: number): void {
    const { input, debouncer, door } = this;
    if (debouncer.raw !== debouncer.closed || this.map.waiting) this.settle(now, now, this.immediate);
    if (door.active) door.see(debouncer.raw, 0, debouncer.stuck, now, now);
    input.coins = door.active ? door.takeCoins() : 0;
    input.held = this.map.held | (input.pressed = this.pressed);
    input.closed = debouncer.closed;
    input.stuck = debouncer.stuck;
    this.stale =
      (this.pressed | input.coins) !== 0 || debouncer.raw !== debouncer.closed || door.active || this.map.waiting;
    this.pressed = this.pressedAgain;
    this.pressedAgain = 0;
  }

  private findStuck(now: number): void {
    this.untilStuckCheck = STUCK_CHECK_TICKS;
    const stuck = this.debouncer.stuck;
    this.debouncer.findStuck(now);
    if (this.debouncer.stuck === stuck) return;
    this.settle(now, now, 0);
    this.stale = true;
  }
}
