/** What may be on the I2C bus, as the data sheets have it. */
import type { Board, NunchukPart } from "../../hal/board/board";
import type { Switches } from "./hardware";

export interface Chip {
  readonly topHz: number;
  losePower(): void;
  /** `now` is the clock, in milliseconds. */
  write(bytes: Uint8Array, count: number, now: number): void;
  read(bytes: Uint8Array, count: number, now: number): void;
}

export type Chips = Readonly<Record<"expander" | "nunchuk", Chip | undefined>>;

export function chipsOf({ expander, nunchuk }: Board, switches: Switches): Chips {
  const ports = expander?.chip === "mcp23017" || expander?.chip === "pcf8575" ? 2 : 1;
  return {
    expander: expander && new (expander.chip.startsWith("mcp") ? Mcp : Pcf)(switches, ports),
    nunchuk: nunchuk && new Nunchuk(switches),
  };
}

/** Where an MCP's registers are, counted in ports. */
export const [GPINTEN, GPPU, INTF, INTCAP, GPIO, REGISTERS] = [2, 6, 7, 8, 9, 11];

/** Only the first pin to move in a port is flagged. Reading the port or its capture clears the flag. */
class Mcp implements Chip {
  readonly topHz = 1_700_000;
  private readonly registers: Uint8Array;
  private readonly levels: ReturnType<Switches["port"]>;
  private pointer = 0;

  constructor(
    switches: Switches,
    private readonly ports: number,
  ) {
    const registers = (this.registers = new Uint8Array(REGISTERS * ports));
    this.levels = switches.port((it) => it.expanderPin);
    this.losePower();
    switches.listeners.push((moved) => {
      for (let i = 0; moved; i++, moved >>>= 1) {
        const pin = switches.all[i].expanderPin;
        if (!(moved & 1) || pin === undefined) continue;
        registers[INTF * ports + (pin >> 3)] ||= registers[GPINTEN * ports + (pin >> 3)] & (1 << (pin & 7));
      }
    });
  }

  losePower(): void {
    this.registers.fill(0).fill(0xff, 0, this.ports);
    this.pointer = 0;
  }

  write(bytes: Uint8Array, count: number): void {
    this.pointer = bytes[0];
    for (let i = 1; i < count; i++) this.registers[this.pointer++ % this.registers.length] = bytes[i];
  }

  read(bytes: Uint8Array, count: number): void {
    const { ports, registers } = this;
    for (let i = 0; i < count; i++) {
      const at = this.pointer++ % registers.length;
      const port = at % ports;
      const register = at >> (ports - 1);
      if (register === INTCAP || register === GPIO) registers[INTF * ports + port] = 0;
      const shift = 8 * port;
      bytes[i] = register === GPIO ? this.levels(registers[GPPU * ports + port] << shift, 0) >> shift : registers[at];
    }
  }
}

/** A pin that has been written low reads low, and stays so when the ESP32 restarts. */
class Pcf implements Chip {
  readonly topHz: number;
  private readonly written = Uint8Array.of(0x0f, 0x0f);
  private readonly levels: ReturnType<Switches["port"]>;

  constructor(
    switches: Switches,
    private readonly ports: number,
  ) {
    this.topHz = ports === 1 ? 100_000 : 400_000;
    this.levels = switches.port((it) => it.expanderPin);
  }

  losePower(): void {
    this.written.fill(0xff);
  }

  write(bytes: Uint8Array, count: number): void {
    for (let i = 0; i < count; i++) this.written[i % this.ports] = bytes[i];
  }

  read(bytes: Uint8Array, count: number): void {
    const { ports } = this;
    for (let i = 0; i < count; i++) bytes[i] = (this.levels(-1, 0) >> (8 * (i % ports))) & this.written[i % ports];
  }
}

const [REPORT, IDENTITY] = [0x00, 0xfa];

/** It sends all ones until it has been woken, and when it is read twice, or read within 2 ms by the clock of being asked. */
class Nunchuk implements Chip {
  readonly topHz = 100_000;
  readonly identity = [0, 0, 0xa4, 0x20, 0, 0];
  /** A test may set x and y, in place of what the switches would give. */
  stick: number[] | undefined;
  private readonly report = [0, 0, 128, 128, 180, 0];
  private readonly masks: Record<NunchukPart, number>;
  private woken = 0;
  private ready: number[] | undefined;
  private askedAt = 0;

  constructor(private readonly switches: Switches) {
    const parts = ["left", "right", "down", "up", "z", "c"] as const;
    const masks = parts.map((part) => [part, switches.maskOf((it) => it.nunchuk === part)]);
    this.masks = Object.fromEntries(masks);
  }

  losePower(): void {
    this.woken = 0;
    this.ready = undefined;
  }

  write(bytes: Uint8Array, _count: number, now: number): void {
    const register = bytes[0];
    if (register === 0xf0 && bytes[1] === 0x55) this.woken = 1;
    if (register === 0xfb && bytes[1] === 0 && this.woken) this.woken = 2;
    const answer = register === REPORT ? this.measure() : register === IDENTITY ? this.identity : undefined;
    this.ready = this.woken === 2 ? answer : undefined;
    this.askedAt = now;
  }

  read(bytes: Uint8Array, count: number, now: number): void {
    for (let i = 0; i < count; i++) bytes[i] = this.ready && ((now - this.askedAt) | 0) >= 2 ? this.ready[i] : 0xff;
    this.ready = undefined;
  }

  private measure(): number[] {
    const { report, stick, masks } = this;
    report[0] = stick?.[0] ?? 128 + 95 * (this.is(masks.right) - this.is(masks.left));
    report[1] = stick?.[1] ?? 128 + 95 * (this.is(masks.up) - this.is(masks.down));
    report[5] = 0x5f ^ this.is(masks.z) ^ (2 * this.is(masks.c));
    return report;
  }

  private is(mask: number): number {
    return this.switches.closed & mask ? 1 : 0;
  }
}
