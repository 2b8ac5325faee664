import { maskOf, POLL_MS, tenSwitches } from "../../input/wiring";
import { Switches } from "../../input/switches";
import { Firmware } from "../../../src/firmware";
import { Pacer } from "../pacer";
import type { Clock, Host, Store, SwitchPort, Wiring } from "../../ports";
import type { Hands, Recording } from "./recording/recording";
import { CATALOGUE } from "../games";
import type { Catalogue } from "../../../src/catalogue";

/** The longest that flash takes over one piece. */
const WRITE_MS = 3;

/** A host, less the two ports that the rig supplies. */
export interface RigPorts extends Omit<Host, "switches" | "clock"> {
  /** The default is a switch for each control. */
  readonly wiring?: Wiring;
  /** The default is the built-in games. */
  readonly catalogue?: Catalogue;
  /** What the clock reads at power-on. The default is 0. */
  readonly clockStart?: number;
  /** How long an erase stalls the firmware. If it is given, a write takes `WRITE_MS`, and otherwise neither takes any time. */
  readonly writeMs?: number;
  /** When the power is cut, in ms from power-on. A write that has not ended by then does not happen. */
  readonly cutAt?: number;
}

/**
 * The firmware on a clock of its own, so that the same hands always give the same game. Like a device it polls from
 * a timer and at the start of each frame, has latches on its switches, and catches up after a stall. Unlike one,
 * a frame takes it no time.
 */
export class Rig {
  readonly firmware: Firmware;
  /** Frames run so far. The first runs at power-on. */
  frames = 0;
  /** Milliseconds from power-on. A recording that ends here plays exactly the frames run so far. */
  nextFrameAt = 0;
  /** Milliseconds from power-on. */
  now = 0;
  private nextPollAt = 0;
  private readonly poweredOn: boolean = false;
  private readonly clock: Clock;
  private readonly sampler: Switches;
  private readonly pacer = new Pacer({ now: () => this.now });

  constructor(ports: RigPorts, hands: Hands, settings: Recording["settings"] = {}) {
    const { wiring = tenSwitches(), clockStart = 0 } = ports;
    const switches = this.portOn(wiring, hands);
    const clock = { now: () => (clockStart + this.now) | 0 };
    this.clock = clock;
    const host = { ...ports, store: this.slowStore(ports), switches, clock };
    this.sampler = new Switches(switches, clock);
    this.firmware = new Firmware(host, this.sampler, ports.catalogue ?? CATALOGUE);
    for (const [name, value] of Object.entries(settings)) this.firmware.cabinet.set(name, value);
    this.poweredOn = true;
  }

  /** Makes the polls that come before the next frame, and runs it. */
  step(): void {
    for (;;) {
      const at = this.sampler.hurried ? Math.min(this.now + 1, this.nextPollAt) : this.nextPollAt;
      if (at >= this.nextFrameAt) break;
      if (at === this.nextPollAt) this.nextPollAt += POLL_MS;
      this.now = at;
      this.sampler.poll();
    }
    this.now = this.nextFrameAt;
    this.firmware.frame(this.pacer.due(), this.clock.now());
    this.frames++;
    this.nextFrameAt = this.now + this.pacer.wait();
  }

  /** Time passes in which the firmware does nothing: within a frame, or between two. */
  stall(ms: number): void {
    if (ms === 0) return;
    this.now += ms;
    this.nextPollAt = this.now;
    this.nextFrameAt = Math.max(this.nextFrameAt, this.now);
  }

  private portOn(wiring: Wiring, hands: Hands): SwitchPort {
    const { moved, spun } = hands;
    const latched = maskOf(wiring.switches.filter((it) => !it.unlatched));
    return {
      ...wiring,
      read: () => hands(this.now),
      moved: moved && (() => moved(this.now) & latched),
      spun: spun && wiring.countsPerTurn ? () => spun(this.now) : undefined,
    };
  }

  /** A recording's times count from the first frame, so what power-on writes or erases takes none. */
  private slowStore({ store, writeMs, cutAt = Infinity }: RigPorts): Store {
    if (!writeMs) return store;
    const after = (ms: number, work: () => void): void => {
      if (!this.poweredOn) return work();
      this.stall(ms);
      if (this.now <= cutAt) work();
      this.firmware.switches.poll();
    };
    return {
      sectors: store.sectors,
      read: (address, length) => store.read(address, length),
      write: (address, bytes) => after(WRITE_MS, () => store.write(address, bytes)),
      erase: (sector) => after(writeMs, () => store.erase(sector)),
      isErased: (sector) => store.isErased(sector),
      readRecord: (key) => store.readRecord(key),
    };
  }
}
