import type { Clock, Input, SwitchPort } from "../ports";
import { CoinDoor } from "./coin-door";
import { ControlMap } from "./control-map";
import { Debouncer } from "./debouncer";

/** Stuck switches are looked for in one tick of this many. */
const STUCK_CHECK_TICKS = 30;

/** The one sampler of every host. Call `sample` at least every `port.periodMs`, and `read` once a tick. */
export class Switches {
  private readonly port: SwitchPort;
  /** The sample that would be no news: the last one, or -1 while something is being timed. */
  private expected = -1;
  private untilStuckCheck = STUCK_CHECK_TICKS;
  /** `input` may be out of date. Leaving it alone otherwise saves XS 4,000 instructions a tick. */
  private stale = false;
  private readonly input = { held: 0, pressed: 0, coins: 0, coinQuiet: true, closed: 0, stuck: 0 };
  private pressed = 0;
  /** Pressed a second time before a tick took the first. */
  private pressedAgain = 0;
  private readonly door = new CoinDoor();
  private readonly debouncer: Debouncer;
  private readonly map: ControlMap;
  private readonly clock: Clock;

  constructor(port: SwitchPort, clock: Clock) {
    this.port = port;
    this.clock = clock;
    this.debouncer = new Debouncer(port.switches, this.door);
    this.map = new ControlMap(port, this.debouncer.contacts);
  }

  sample(): void {
    const raw = this.port.read();
    if (raw !== this.expected) this.update(raw);
  }

  /** Takes a sample too. The result is one object, overwritten by the next call. */
  read(): Input {
    if (--this.untilStuckCheck === 0) this.findStuck();
    this.sample();
    if (this.stale) this.refresh();
    return this.input;
  }

  private update(raw: number): void {
    const { debouncer, map } = this;
    // A closure must still be there on a second look. The ESP32's ADC puts spikes of 80 ns on GPIO 36 and 39.
    if (raw & ~debouncer.closed) raw &= this.port.read() | debouncer.closed;
    const now = this.clock.now();
    debouncer.update(raw, now);
    const down = debouncer.closed & ~debouncer.stuck;
    if (down !== map.down || map.waiting) {
      const pressed = map.update(down, raw, now);
      this.pressedAgain |= this.pressed & pressed;
      this.pressed |= pressed;
    }
    this.stale = true;
    this.expected = debouncer.watched !== 0 || map.waiting ? -1 : raw;
  }

  private refresh(): void {
    const { input, door, debouncer, pressed } = this;
    const timing = door.blocked || !door.quiet;
    if (timing) door.age(this.clock.now());
    input.held = this.map.held | pressed;
    input.pressed = pressed;
    input.coins = door.coins;
    input.coinQuiet = door.quiet;
    input.closed = debouncer.closed;
    input.stuck = debouncer.stuck;
    this.stale = timing || pressed !== 0;
    this.pressed = this.pressedAgain;
    this.pressedAgain = door.coins = 0;
  }

  private findStuck(): void {
    this.untilStuckCheck = STUCK_CHECK_TICKS;
    if (this.map.down === 0) return;
    const stuck = this.debouncer.stuck;
    this.debouncer.findStuck(this.clock.now());
    if (this.debouncer.stuck !== stuck) this.expected = -1;
  }
}
