import type { FakeEsp32 } from "./fake-esp32";

const NUNCHUK_ADDRESS = 0x52;
/** Where an MCP's registers are, counted in ports. */
const [GPINTEN, GPPU, INTF, INTCAP, GPIO, REGISTERS] = [2, 6, 7, 8, 9, 11];

/** Only the first pin to move in a port is flagged. Reading the port or its capture clears the flag. */
class Mcp {
  readonly topHz = 1_700_000;

  constructor(
    private readonly esp32: FakeEsp32,
    private readonly ports: number,
  ) {
    this.losePower();
    esp32.closed.listeners.set("expander", (name) => {
      const pin = esp32.board.switches[name].expanderPin;
      const flags = INTF * ports + (pin >> 3);
      if (pin !== undefined) this.registers[flags] ||= this.registers[GPINTEN * ports + (pin >> 3)] & (1 << (pin & 7));
    });
  }

  losePower() {
    this.registers = new Uint8Array(REGISTERS * this.ports).fill(0xff, 0, this.ports);
    this.pointer = 0;
  }

  write([register, ...bytes]) {
    this.pointer = register;
    for (const byte of bytes) this.registers[this.advance()] = byte;
  }

  read(count) {
    return Array.from({ length: count }, () => {
      const { ports, registers } = this;
      const at = this.advance();
      const [register, port] = [Math.floor(at / ports), at % ports];
      if (register === INTCAP || register === GPIO) registers[INTF * ports + port] = 0;
      return register === GPIO ? portLevels(this.esp32, port, registers[GPPU * ports + port]) : registers[at];
    });
  }

  private advance() {
    return this.pointer++ % this.registers.length;
  }
}

/** A pin that has been written low reads low, and stays so when the ESP32 restarts. */
class Pcf {
  private written = [0x0f, 0x0f];

  constructor(
    private readonly esp32: FakeEsp32,
    private readonly ports: number,
  ) {
    this.topHz = ports === 1 ? 100_000 : 400_000;
  }

  losePower() {
    this.written = [0xff, 0xff];
  }

  write(bytes) {
    bytes.forEach((byte, at) => (this.written[at % this.ports] = byte));
  }

  read(count) {
    const levels = (port) => portLevels(this.esp32, port, 0xff) & this.written[port];
    return Array.from({ length: count }, (_, at) => levels(at % this.ports));
  }
}

function portLevels({ closed }: FakeEsp32, port, pullUps) {
  let levels = 0;
  for (let bit = 0; bit < 8; bit++) {
    levels |= closed.level((it) => it.expanderPin === 8 * port + bit, (pullUps >> bit) & 1 || undefined) << bit;
  }
  return levels;
}

/** It sends all ones until it has been woken, and when it is read too soon or twice. `stick` overrides its x and y. */
class Nunchuk {
  readonly topHz = 100_000;
  identity = [0, 0, 0xa4, 0x20, 0, 0];
  stick: number[] | undefined;

  constructor(private readonly esp32: FakeEsp32) {
    this.losePower();
  }

  losePower() {
    this.woken = 0;
    this.ready = undefined;
  }

  write([register, value]) {
    if (register === 0xf0 && value === 0x55) this.woken = 1;
    if (register === 0xfb && value === 0 && this.woken) this.woken = 2;
    this.ready = this.woken === 2 ? { 0: this.report(), 0xfa: this.identity }[register] : undefined;
    this.readyAt = this.esp32.timers.ms + 0.2;
  }

  read(count) {
    const bytes = this.esp32.timers.ms >= this.readyAt && this.ready;
    this.ready = undefined;
    return bytes || Array(count).fill(0xff);
  }

  private report() {
    const { board, closed } = this.esp32;
    const is = (part) => +Object.entries(board.switches).some(([name, it]) => it.nunchuk === part && closed.has(name));
    const axis = (low, high) => 128 + 95 * (is(high) - is(low));
    const stick = this.stick ?? [axis("left", "right"), axis("down", "up")];
    return [...stick, 128, 128, 180, 0x5f ^ is("z") ^ (2 * is("c"))];
  }
}

/** What is on the bus. It outlasts a restart of the ESP32. */
export function fakeChips(esp32: FakeEsp32) {
  const { expander, nunchuk } = esp32.board;
  const ports = ["mcp23017", "pcf8575"].includes(expander?.chip) ? 2 : 1;
  return {
    expander: expander && new (expander.chip.startsWith("mcp") ? Mcp : Pcf)(esp32, ports),
    nunchuk: nunchuk && new Nunchuk(esp32),
  };
}

/**
 * The SDK's pins/i2c and MCP230XX. A chip that is `broken` has no power and does not answer. `fault` is asked at each
 * transfer, and may return "nack", "timeout" or a byte that every byte read is to be.
 */
export function fakeI2c({ board, broken, chips, closed, timers, pins }: FakeEsp32) {
  const state = { fault: () => undefined, busyMs: 0 };
  const take = (ms) => {
    timers.ms += ms;
    state.busyMs += ms;
  };

  class I2C {
    constructor(private readonly options) {
      if (!(options.address >= 0 && options.address <= 127)) throw new Error("invalid address");
    }

    read(count, buffer) {
      if (count > 40) throw new Error("40 byte read limit");
      const { chip, fault } = this.#transfer(count);
      if (!chip) return undefined;
      if (count > buffer.byteLength) throw new Error("buffer too small");
      if (chip === chips.expander) pins.readAt.push(Math.floor(timers.ms));
      new Uint8Array(buffer).set(chip.read(count).map((byte) => fault ?? byte));
      return buffer;
    }

    write(...bytes) {
      const { chip } = this.#transfer(bytes.length);
      if (chip) return void chip.write(bytes.map((byte) => byte & 0xff));
      if (this.options.throw !== false) throw new Error("write failed");
      return new Error();
    }

    #transfer(bytes) {
      const { address, sda, scl, hz = 100_000, timeout = 400 } = this.options;
      const name = address === NUNCHUK_ADDRESS ? "nunchuk" : "expander";
      const [chip, wired, fault] = [chips[name], board[name], state.fault()];
      closed.catchUp();
      if (broken[name]) chip.losePower();
      const isThere = (wired.address ?? address) === address && wired.sda === sda && wired.scl === scl;
      const answers = isThere && hz <= chip.topHz && !broken[name] && typeof fault !== "string";
      take(fault === "timeout" ? timeout : (9000 * (answers ? bytes + 1 : 1)) / hz);
      return answers ? { chip, fault } : {};
    }
  }

  const mcp = (ports) =>
    class extends I2C {
      length = 8 * ports;
      GPPU = GPPU * ports;

      writeSize(register, value) {
        return super.write(register, ...[value, value >> 8].slice(0, ports));
      }
    };

  return Object.assign(state, { modules: { "pins/i2c": I2C, MCP230XX: { MCP23008: mcp(1), MCP23017: mcp(2) } } });
}
