/** The I2C bus, with an expander and a Nunchuk that always answer. */
import type { NunchukPart } from "../../../../hal/board/board";
import { MODEL } from "../../model";
import { makeNative } from "../native";
import { fromSwitches, levelsOf, switchesWhere } from "./tape";

const NUNCHUK = 0x52;
const NUNCHUK_IDENTITY = 0xfa;
/** Eight bits, and one that acknowledges them. */
const CLOCKS_A_BYTE = 9;

/** What the MCP was last told. */
let pullUps = 0;

export class I2C {
  private readonly byteNs: number;
  private readonly fill: (bytes: Uint8Array, count: number) => void;
  private register = 0;
  private bytes: Uint8Array | undefined;

  constructor({ address, hz }: { address: number; hz: number }) {
    this.byteNs = ((CLOCKS_A_BYTE * 1e9) / hz) | 0;
    this.fill = address === NUNCHUK ? nunchuk(() => this.register) : expander();
  }

  write(register: number, value?: number): undefined {
    this.register = register;
    native.spend(MODEL.i2cNs, (value === undefined ? 2 : 3) * this.byteNs);
  }

  read(count: number, into: ArrayBuffer): ArrayBuffer {
    native.spend(MODEL.i2cNs, (1 + count) * this.byteNs);
    native.look();
    this.fill((this.bytes ??= new Uint8Array(into)), count);
    return into;
  }
}

/** A PCF gives its pins. An MCP is read from its pull-ups, through two registers of flags, to its pins. */
function expander(): I2C["fill"] {
  const levels = levelsOf(switchesWhere((it) => it.expanderPin !== undefined));
  return (bytes, count) => {
    const width = count > 2 ? count >> 2 : count;
    for (let port = 0; port < width; port++) {
      bytes[port] = pullUps >> (8 * port);
      bytes[count - width + port] = levels() >> (8 * port);
    }
  };
}

function nunchuk(register: () => number): I2C["fill"] {
  const closed = (part: NunchukPart): (() => number) => {
    const switches = switchesWhere((it) => it.nunchuk === part);
    return fromSwitches((isClosed) => +switches.some(isClosed));
  };
  const [left, right, down, up, z, c] = (["left", "right", "down", "up", "z", "c"] as const).map(closed);
  return (bytes) => {
    bytes[0] = 128 + 100 * (right() - left());
    bytes[1] = 128 + 100 * (up() - down());
    bytes[2] = 0xa4;
    bytes[5] = register() === NUNCHUK_IDENTITY ? 0 : 3 - z() - 2 * c();
  };
}

export class MCP23008 {
  readonly length: number = 8;
  readonly GPPU: number = 6;

  writeSize(register: number, bits: number): undefined {
    if (register === this.GPPU) pullUps = bits;
  }
}

export class MCP23017 extends MCP23008 {
  override readonly length = 16;
  override readonly GPPU = 12;
}

makeNative(I2C, MCP23008);
