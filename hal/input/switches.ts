// From polls of the switches to each tick's input: debouncing, stuck switches and chords. A set of switches is a mask. To
// visit one's members, take each lowest bit with `bits & (0 - bits)`, which costs XS 440 instructions and no search.

import { BUTTONS, type Clock, type Input, SERVICE, SLAM, STICK, STICK2, type SwitchPort } from "../ports";
import { CoinDoor, LONGEST_COIN_MS } from "./coins";
import {
  bitsOf,
  CHATTER_MS,
  chordMask,
  closedAtRest,
  GAP_MS,
  maskOf,
  POLL_MS,
  switchesFor,
  UNREAD,
  type Wiring,
} from "./wiring";

/** Stuck switches are searched for in one tick of this many. */
const STUCK_CHECK_TICKS = 30;
/** Nothing is known of the time before power-on, so a switch that is closed then is no glitch. */
const LONG_AGO_MS = 100;
/** No shove or press of the service switch lasts this long, and nobody holds a button for this long from power-on. */
const BRIEF_HOLD_MS = 10_000;
/** Longer than anyone thrusts or turns without letting go. */
const LONGEST_HOLD_MS = 180_000;
const EVERY_SWITCH = -1;

/**
 * The one sampler of every host. Call `poll` at least every `POLL_MS`, or every millisecond while it is `hurried`, and
 * `read` once a tick. From here up, a switch that is normally closed counts as closed while it is open.
 */
export class Switches {
  /** Reads the switches, and returns the time. It is a closure, whose variables cost XS a quarter of what fields do. */
  readonly poll: () => number;
  /** Polls, unless that was done a moment ago. A host may call it often, in work that can outlast `POLL_MS`. */
  readonly pollIfDue: () => void;
  /** The next poll should come within a millisecond. */
  hurried = false;
  /** `input` may be out of date. Leaving it alone otherwise saves 4,000 instructions a tick. */
  private stale = false;
  /** The time of the last good poll, while those after it have failed. Nothing settles meanwhile. */
  private unreadSince: number | undefined;
  private untilStuckCheck = STUCK_CHECK_TICKS;
  private readonly input = { held: 0, pressed: 0, spin: 0, coins: 0, closed: 0, stuck: 0 };
  private readonly port: SwitchPort;
  private readonly debouncer: Debouncer;
  private readonly map: ControlMap;
  private readonly door: CoinDoor;
  private pressed = 0;
  /** The controls that were pressed a second time before a tick took the first press. */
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
    this.debouncer = new Debouncer(port);
    this.map = new ControlMap(port, this.debouncer);
    this.door = new CoinDoor(port);
    this.atRest = closedAtRest(port);
    [this.poll, this.pollIfDue] = this.makePolls(clock);
  }

  /** Made in the constructor, these would keep its `new.target`, which costs XS 1,200 instructions at each call. */
  private makePolls(clock: Clock): [() => number, () => void] {
    const { atRest, port } = this;
    const { coins } = this.door;
    const { read, moved: takeMoved = () => 0 } = port;
    let expected = UNREAD;
    let polledAt = (clock.now() - LONG_AGO_MS) | 0;
    const poll = (): number => {
      const contacts = read();
      const now = clock.now();
      if (contacts === UNREAD) {
        expected = UNREAD;
        this.unreadSince = polledAt;
        this.hurried = false;
        return now;
      }
      const moved = takeMoved(((now - polledAt) | 0) < GAP_MS ? (contacts ^ atRest) & coins : EVERY_SWITCH);
      if (contacts !== expected || moved) {
        const closed = this.notice(contacts ^ atRest, moved, polledAt, now);
        // In a hurry the coin door counts the polls, so the next one is noticed whatever it finds.
        expected = this.hurried ? UNREAD : closed ^ atRest;
      }
      polledAt = now;
      return now;
    };

    // On an expander, a poll in every millisecond would double the time of a long tick.
    const dueMs = port.slow ? POLL_MS - 1 : 1;
    const pollIfDue = (): void => {
      const sinceMs = (clock.now() - polledAt) | 0;
      if (sinceMs > 0 && (sinceMs >= dueMs || this.hurried)) poll();
    };
    return [poll, pollIfDue];
  }

  /** Polls, and gives a tick its input. The result is one object, overwritten by the next call. */
  read(): Input {
    const now = this.poll();
    if (--this.untilStuckCheck === 0) this.findStuck(this.unreadSince ?? now);
    if (this.stale) this.refresh(this.unreadSince ?? now);
    if (this.port.spun) this.takeSpin(this.port.spun());
    return this.input;
  }

  private takeSpin(spun: number): void {
    this.input.spin = (spun - this.spun) | 0;
    this.spun = spun;
  }

  /** Takes a poll that may differ from the one at `before`. Returns the closed switches, less any that were spikes. */
  private notice(raw: number, moved: number, before: number, now: number): number {
    const { debouncer, door, hasPolled } = this;
    this.unreadSince = undefined;
    this.hasPolled = this.stale = true;
    if (raw & ~debouncer.raw) raw = this.readAgain(raw);
    moved = (hasPolled ? moved & this.wired : 0) | (raw ^ debouncer.raw);
    // These switches closed and opened again in a gap between two polls.
    const hidden = ((now - before) | 0) < GAP_MS ? 0 : moved & ~(raw | debouncer.raw | this.mustBeSeen);
    const changed = raw !== debouncer.raw || hidden !== 0 || !hasPolled;

    if (changed && (debouncer.raw !== debouncer.closed || this.map.waiting)) this.settle(before, now, 0);
    if (moved & door.switches || this.hurried) door.see(raw, moved, debouncer.stuck, before, now);
    this.hurried = door.needsPolls;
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
    input.pressed = this.pressed;
    input.held = this.map.held | this.pressed;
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

/** What the debouncer knows of one switch. Times are the clock's. */
interface Contact {
  /** The poll before the one that found it closed, or the poll that found it open. */
  movedAt: number;
  readonly controls: number;
  /** When its present closure began. */
  closedAt: number;
  /** It is a coin switch that only coins work. */
  readonly isAcceptor: boolean;
}

/**
 * Turns polls into clean closures. A switch closes unless the polls on both sides of it show that it was closed
 * for no longer than a bounce, and opens once they show that it has been open for longer than one. It is told only of
 * changes, and settles them when it is next asked.
 */
class Debouncer {
  /** The switches that the last poll found closed. Those in which this differs from `closed` are unsettled. */
  raw = 0;
  closed = 0;
  /** By each switch's mask. */
  readonly contacts: Record<number, Contact> = {};
  /** The time at which the latest closure began. */
  closedAt = 0;
  /** The switches that are closed, but ignored until they open. */
  stuck = 0;
  /** The switches that have not been open since power-on. */
  private neverOpen = -1;

  constructor({ switches }: Wiring) {
    for (const { mask, controls, pushButton } of switches) {
      const isAcceptor = controls.includes("coin") && !pushButton;
      this.contacts[mask] = { movedAt: 0, controls: bitsOf(controls), closedAt: 0, isAcceptor };
    }
  }

  /** A poll that differs from the one before it, which was taken at `before`. */
  change(raw: number, before: number, now: number): void {
    for (let moved = raw ^ this.raw; moved; moved &= moved - 1) {
      const mask = moved & (0 - moved);
      this.contacts[mask].movedAt = raw & mask ? before : now;
    }
    this.raw = raw;
    this.neverOpen &= this.closed | raw;
  }

  /** `raw` is known to have lasted until `seenAt`, and may have until `now`. Switches in `immediate` close at once. */
  settle(seenAt: number, now: number, immediate: number): void {
    for (let unsettled = this.raw ^ this.closed; unsettled; unsettled &= unsettled - 1) {
      const mask = unsettled & (0 - unsettled);
      const contact = this.contacts[mask];
      if (this.closed & mask) {
        if (((seenAt - contact.movedAt) | 0) <= CHATTER_MS) continue;
        this.closed &= ~mask;
        this.stuck &= ~mask;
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
    return controls & (SLAM | SERVICE) || this.neverOpen & mask ? BRIEF_HOLD_MS : LONGEST_HOLD_MS;
  }
}

/** A chord of the board, and how far the player has got with it. */
interface ChordState {
  readonly mask: number;
  readonly next: ChordState | undefined;
  readonly control: number;
  readonly holdMs: number;
  state: "apart" | "waiting" | "held";
  since: number;
}

/** Which controls the closed switches work. A chord takes its switches from smaller chords and from their own controls. */
class ControlMap {
  /** The switches that were down at the last update. */
  down = 0;
  held = 0;
  /** A chord's hold is being timed. */
  waiting = false;
  /** The largest chord comes first. */
  private readonly chords: ChordState | undefined;
  /** The switches whose mask is not simply their controls' bits. The others need no look-up, which costs 1,200 instructions. */
  private readonly mapped: number;
  /** The switches that chords have taken, and the controls that those chords hold. */
  private taken = 0;
  private chorded = 0;

  constructor(
    wiring: Wiring,
    private readonly debouncer: Debouncer,
  ) {
    const { contacts } = debouncer;
    this.mapped = wiring.switches.reduce((all, { mask }) => (contacts[mask].controls === mask ? all : all | mask), 0);
    for (const chord of [...wiring.chords].sort((a, b) => a.switches.length - b.switches.length)) {
      // A hold is timed from the poll before it began, and one that is just long enough can end right before another.
      const holdMs = (chord.holdMs ?? 0) - POLL_MS + 1;
      const mask = chordMask(chord, wiring);
      this.chords = { mask, next: this.chords, control: BUTTONS[chord.control], holdMs, state: "apart", since: 0 };
    }
  }

  /** Returns the controls just pressed. A switch that a broken chord hands back is held again, but not pressed again. */
  update(down: number, seenAt: number): number {
    const pressed = this.chords ? this.playChords(down, seenAt) : 0;
    const free = down & ~this.taken;
    const fresh = free & ~this.down;
    this.down = down;
    this.held = this.chorded | (free & this.mapped ? this.controlsOf(free) : free);
    return pressed | (fresh & this.mapped ? this.controlsOf(fresh) : fresh);
  }

  private controlsOf(switches: number): number {
    let controls = switches & ~this.mapped;
    for (switches &= this.mapped; switches; switches &= switches - 1) {
      controls |= this.debouncer.contacts[switches & (0 - switches)].controls;
    }
    return controls;
  }

  private playChords(down: number, seenAt: number): number {
    let pressed = 0;
    this.taken = this.chorded = 0;
    this.waiting = false;
    for (let chord = this.chords; chord; chord = chord.next) {
      const mask = chord.mask;
      if ((down & mask) !== mask) {
        chord.state = "apart";
        continue;
      }
      if (chord.state === "apart") {
        chord.state = "waiting";
        chord.since = this.debouncer.closedAt;
      }
      if (chord.state === "waiting") {
        // A switch that has been let go stays down while it settles, and that must not count towards a hold.
        if (chord.holdMs > 0 && (mask & ~this.debouncer.raw || ((seenAt - chord.since) | 0) < chord.holdMs)) {
          this.waiting = true;
          continue;
        }
        chord.state = "held";
        if ((this.taken & mask) === 0) pressed |= chord.control;
      }
      if (this.taken & mask) continue;
      this.chorded |= chord.control;
      this.taken |= mask;
    }
    return pressed;
  }
}
