/** The SDK's modules that the meter has no need of, or has simpler stand-ins for. */
import { crc16 } from "../../../../../tools/bake/pack";

/** The SDK's CRC16, as far as the pack uses it. */
export function CRC16(polynomial, crc) {
  if (polynomial !== 0x1021) throw new Error("only CRC-16/CCITT is modelled");
  this.checksum = (buffer) => (crc = crc16(new Uint8Array(buffer), crc));
}

/** The SDK's Flash, with the board pack's partition beside the journal's. */
export function flashWithPack(Flash, pack: Uint8Array) {
  let isMapped = false;
  const partition = {
    byteLength: pack.length,
    read(offset: number, length: number) {
      if (offset < 0 || offset + length > pack.length) throw new Error("read failed");
      return pack.slice(offset, offset + length).buffer;
    },
    map() {
      if (isMapped) throw new Error("map failed");
      isMapped = true;
      return pack.buffer;
    },
  };
  return function (name: string) {
    return name === "board" ? partition : new Flash(name);
  };
}

/** The SDK's NeoPixel. At each update, `sent` gains each pixel's bytes in their order on the wire. */
export function fakeStrip(sent: number[][][]) {
  return class NeoPixel {
    brightness = 0x40;

    constructor({ pin, length, order = "GRB" }) {
      if (!length) throw new RangeError("no pixels");
      if (!(pin >= 0)) throw new RangeError("no pin");
      if (order.length < 3 || order.length > 4) throw new Error("invalid order");
      this.order = order;
      this.pixels = Array(length).fill(0);
    }

    makeRGB(R: number, G: number, B: number) {
      return [...this.order].reduce((all, part) => (all << 8) | ({ R, G, B }[part] & 0xff), 0);
    }

    fill(colour: number, first: number, count: number) {
      if (first >= 0) this.pixels.fill(colour, first, first + count);
    }

    update() {
      // The SDK stores three bytes highest first, but four as a word, which is little-endian.
      const shifts = this.order.length === 3 ? [16, 8, 0] : [0, 8, 16, 24];
      sent.push(this.pixels.map((it) => shifts.map((shift) => (((it >> shift) & 0xff) * this.brightness) >> 8)));
    }
  };
}

const FIFO_BYTES = 128;
/** The UART's speed at 115200 baud, rounded down. */
const BYTES_A_MS = 11;

/** The SDK's embedded:io/serial, written a byte at a time. It has only the chip's two buffers. */
export function fakeSerial(hardware) {
  const { serialInput } = hardware;
  let unsent = 0;
  let countedAt = 0;
  /** As on an ESP32-S3, what is read after an overflow is wrong until the port is opened again. */
  let hasOverflowed = false;

  class Serial {
    constructor({ receive, transmit, format }: Record<string, unknown>) {
      if (receive === undefined && transmit === undefined) throw new Error("invalid");
      if (format !== "buffer") throw new Error("only buffers are modelled");
      if (hardware.isInstrumented) throw new RangeError("port in use");
      hasOverflowed = false;
    }

    close(): void {}

    read(into: Uint8Array): number | undefined {
      if (serialInput.length === 0) return undefined;
      const count = Math.min(serialInput.length, FIFO_BYTES);
      hasOverflowed ||= serialInput.length > count;
      into.set(serialInput.splice(0).slice(0, count));
      if (hasOverflowed) into.fill(0);
      return count;
    }

    write(bytes: Uint8Array): void {
      unsent = Math.max(0, unsent - BYTES_A_MS * ((Math.floor(hardware.ms) - countedAt) | 0));
      countedAt = Math.floor(hardware.ms);
      if (unsent === FIFO_BYTES) throw new Error("output full");
      unsent++;
      hardware.serialOutput += String.fromCharCode(bytes[0]);
    }
  }

  return Serial;
}
