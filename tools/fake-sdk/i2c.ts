/** The SDK's pins/i2c and MCP230XX. A chip that is broken has no power and does not answer. */
import { MODEL } from "../meter/model";
import type { Hardware } from "./hardware";
import { type Chip, GPPU } from "./i2c-chips";
import { type Core, makeNative } from "./loop";
import type { Modules } from "./sdk";

const NUNCHUK_ADDRESS = 0x52;
/** Eight bits, and one that acknowledges them. */
const CLOCKS_A_BYTE = 9;
const LONGEST_TRANSFER = 40;

interface Options {
  readonly address: number;
  readonly sda: number;
  readonly scl: number;
  readonly hz?: number;
  readonly timeout?: number;
  readonly throw?: boolean;
}

export function fakeI2c({ board, broken, chips, switches, probes }: Hardware, core: Core): Modules {
  const sent = new Uint8Array(3);
  let garbled: number | undefined;

  class I2C {
    private readonly name: "expander" | "nunchuk";
    /** Absent if no chip is at these pins and this address, or it is too slow. */
    private readonly chip: Chip | undefined;
    private readonly byteNs: number;
    private readonly timeoutMs: number;
    private readonly throws: boolean;
    private bytes: Uint8Array | undefined;

    constructor({ address, sda, scl, hz = 100_000, timeout = 400, throw: throws = true }: Options) {
      if (!(address >= 0 && address <= 127)) throw new Error("invalid address");
      this.name = address === NUNCHUK_ADDRESS ? "nunchuk" : "expander";
      const [chip, wired] = [chips[this.name], board[this.name]];
      const isThere = wired?.sda === sda && wired.scl === scl && (!("address" in wired) || wired.address === address);
      this.chip = isThere && chip && hz <= chip.topHz ? chip : undefined;
      [this.byteNs, this.timeoutMs, this.throws] = [((CLOCKS_A_BYTE * 1e9) / hz) | 0, timeout, throws];
    }

    read(count: number, buffer: ArrayBuffer): ArrayBuffer | undefined {
      if (count > LONGEST_TRANSFER) throw new Error("40 byte read limit");
      const chip = this.transfer(count);
      if (!chip) return undefined;
      if (count > buffer.byteLength) throw new Error("buffer too small");
      core.polled();
      if (this.bytes?.buffer !== buffer) this.bytes = new Uint8Array(buffer);
      chip.read(this.bytes, count, core.now());
      if (garbled !== undefined) this.bytes.fill(garbled, 0, count);
      return buffer;
    }

    write(first: number, second?: number, third?: number): Error | undefined {
      const count = second === undefined ? 1 : third === undefined ? 2 : 3;
      const chip = this.transfer(count);
      if (!chip && this.throws) throw new Error("write failed");
      if (!chip) return new Error();
      sent[0] = first;
      sent[1] = second ?? 0;
      sent[2] = third ?? 0;
      chip.write(sent, count, core.now());
      return undefined;
    }

    /** Takes the time of so many bytes and the address, and gives the chip if it answered. */
    private transfer(count: number): Chip | undefined {
      const fault = probes.i2cFault?.();
      if (broken[this.name]) chips[this.name]?.losePower();
      const chip = broken[this.name] || typeof fault === "string" ? undefined : this.chip;
      garbled = typeof fault === "number" ? fault : undefined;
      const wireNs = fault === "timeout" ? this.timeoutMs * 1_000_000 : (chip ? count + 1 : 1) * this.byteNs;
      core.spend(MODEL.i2cNs, wireNs);
      probes.onI2c?.(wireNs);
      switches.read();
      return chip;
    }
  }

  const mcp = (ports: number): typeof I2C =>
    class extends I2C {
      readonly length = 8 * ports;
      readonly GPPU = GPPU * ports;

      writeSize(register: number, bits: number): Error | undefined {
        return this.write(register, bits, ports === 2 ? bits >> 8 : undefined);
      }
    };

  makeNative(core, I2C);
  return { "pins/i2c": I2C, MCP230XX: { MCP23008: mcp(1), MCP23017: mcp(2) } };
}
