import type { FakeEsp32 } from "./fake-esp32";

/** The names of the switches that are closed. Moves can be set for later, so that they happen within a stall. */
export class FakeSwitches extends Set<string> {
  /** Each is told the name of a switch that has moved. */
  readonly listeners = new Map();
  private planned = [];

  constructor(private readonly esp32: FakeEsp32) {
    super();
    for (const [name, it] of Object.entries(esp32.board.switches)) if (it.normallyClosed) super.add(name);
  }

  add(name: string) {
    if (!this.has(name)) this.toggle(name);
    return this;
  }

  delete(name: string) {
    return this.has(name) && this.toggle(name);
  }

  clear() {
    for (const name of this) this.delete(name);
  }

  /** Works a switch for `ms`, starting `after` ms from now. */
  plan(name: string, after: number, ms: number) {
    const from = this.esp32.timers.ms + after;
    this.planned = [...this.planned, [from, name], [from + ms, name]].sort(([a], [b]) => a - b);
  }

  /** Makes the planned moves that are due. Hardware calls it before it answers. */
  catchUp() {
    while (this.planned[0]?.[0] <= this.esp32.timers.ms) this.toggle(this.planned.shift()[1]);
    return this;
  }

  /** A closed switch wins over any resistor. With neither, the pin reads as noise. */
  level(isOnPin, chipPull) {
    const [name, it] = Object.entries(this.esp32.board.switches).find(([, it]) => isOnPin(it)) ?? [];
    if (this.catchUp().has(name)) return it.to === "3v3" ? 1 : 0;
    if (it?.pull === "external") return it.to === "3v3" ? 0 : 1;
    return chipPull ?? (noise++ >> 6) & 1;
  }

  private toggle(name: string) {
    if (!super.delete(name)) super.add(name);
    for (const listener of this.listeners.values()) listener(name);
    return true;
  }
}

let noise = 0;
