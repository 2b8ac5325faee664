import { COIN, STICK } from "../../src/cabinet/buttons";
import type { Clock, Input, SwitchPort } from "../ports";
import { CoinDoor } from "./coin-door";
import { contactsOf, switchesFor } from "./contact";
import { ControlMap } from "./control-map";
import { Debouncer } from "./debouncer";

/** Stuck switches are looked for in one tick of this many. */
const STUCK_CHECK_TICKS = 30;
/** Nothing is known of the time before power-on, so a switch that is closed then is no glitch. */
const LONG_AGO_MS = 100;

/** The one sampler of every host. Call `sample` at least every `SAMPLE_MS`, and `read` once a tick. */
export class Switches {
  /** Returns the time. A closure, since its variables cost XS a quarter of what fields do. */
  readonly sample: () => number;
  /** `input` may be out of date. Leaving it alone otherwise saves 4,000 instructions a tick. */
  private stale = false;
  private untilStuckCheck = STUCK_CHECK_TICKS;
  private readonly input = { held: 0, pressed: 0, spin: 0, coins: 0, coinQuiet: true, closed: 0, stuck: 0 };
  private readonly debouncer: Debouncer;
  private readonly map: ControlMap;
  private readonly door: CoinDoor;
  private pressed = 0;
  /** Pressed a second time before a tick took the first. */
  private pressedAgain = 0;
  private spun = 0;
  private readonly wired: number;
  /** A tick that finds one of these closed takes it at once: a ship must answer, and a save must keep clear of a coin. */
  private readonly hurried: number;
  private readonly port: SwitchPort;

  constructor(port: SwitchPort, clock: Clock) {
    this.port = port;
    this.wired = port.switches.reduce((all, { mask }) => all | mask, 0);
    this.hurried = switchesFor(port.switches, STICK | COIN);
    this.debouncer = new Debouncer(contactsOf(port.switches));
    this.map = new ControlMap(port, this.debouncer);
    this.door = new CoinDoor(port.switches);

    let expected = -1;
    let sampledAt = (clock.now() - LONG_AGO_MS) | 0;
    this.sample = () => {
      const raw = port.read();
      if (raw === expected) return (sampledAt = clock.now());
      expected = this.notice(raw, sampledAt, (sampledAt = clock.now()));
      return sampledAt;
    };
  }

  /** Takes a sample too. The result is one object, overwritten by the next call. */
  read(): Input {
    const now = this.sample();
    if (!--this.untilStuckCheck) this.findStuck(now);
    if (this.stale) this.refresh(now);
    if (this.port.spun) this.takeSpin(this.port.spun());
    return this.input;
  }

  private takeSpin(spun: number): void {
    this.input.spin = (spun - this.spun) | 0;
    this.spun = spun;
  }

  /** A sample that differs from the one taken at `before`. Returns what is believed of it. */
  private notice(raw: number, before: number, now: number): number {
    const debouncer = this.debouncer;
    // A closure must still be there on a second look. The ESP32's ADC puts spikes of 80 ns on GPIO 36 and 39.
    if (raw & ~debouncer.raw) raw &= (this.port.read() | debouncer.raw) & this.wired;
    if (debouncer.raw !== debouncer.closed || this.map.waiting) this.settle(before, now, 0);
    if ((raw ^ debouncer.raw) & this.door.switches) this.door.see(raw, debouncer.stuck, before, now);
    debouncer.change(raw, before, now);
    this.stale = true;
    return raw;
  }

  private settle(seenAt: number, now: number, hurried: number): void {
    const debouncer = this.debouncer;
    debouncer.settle(seenAt, now, hurried);
    const pressed = this.map.update(debouncer.closed & ~debouncer.stuck, seenAt);
    if (!pressed) return;
    this.pressedAgain |= this.pressed & pressed;
    this.pressed |= pressed;
  }

  private refresh(now: number): void {
    const input = this.input;
    const debouncer = this.debouncer;
    if (debouncer.raw !== debouncer.closed || this.map.waiting) this.settle(now, now, this.hurried);
    if (this.door.active) this.refreshDoor(now);
    input.held = this.map.held | (input.pressed = this.pressed);
    input.closed = debouncer.closed;
    input.stuck = debouncer.stuck;
    this.stale = this.pressed !== 0 || debouncer.raw !== debouncer.closed || this.door.active || this.map.waiting;
    this.pressed = this.pressedAgain;
    this.pressedAgain = 0;
  }

  private refreshDoor(now: number): void {
    const { input, door, debouncer } = this;
    door.see(debouncer.raw, debouncer.stuck, now, now);
    input.coins = door.handOver();
    input.coinQuiet = door.quiet;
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
