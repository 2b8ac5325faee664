import type { Hardware } from "./hardware";
import { type Core, makeNative } from "./loop";

const FIFO_BYTES = 128;
/** At 115200 baud, rounded down. */
const BYTES_A_MS = 11;

/** The SDK's embedded:io/serial, a byte at a time. It has only the chip's two buffers. */
export function fakeSerial(hardware: Hardware, core: Core): unknown {
  const { serialInput } = hardware;
  let unsent = 0;
  let countedAt = 0;

  class Serial {
    constructor({ receive, transmit, format }: Record<string, unknown>) {
      if (receive === undefined && transmit === undefined) throw new Error("invalid");
      if (format !== "number") throw new Error("only bytes are modelled");
      if (hardware.isInstrumented) throw new RangeError("port in use");
    }

    read(): number | undefined {
      if (serialInput.length > FIFO_BYTES) serialInput.length = FIFO_BYTES;
      return serialInput.length > 0 ? serialInput.shift() : undefined;
    }

    write(byte: number): void {
      unsent = Math.max(0, unsent - BYTES_A_MS * ((core.now() - countedAt) | 0));
      countedAt = core.now();
      if (unsent === FIFO_BYTES) throw new Error("output full");
      unsent++;
      hardware.serialOutput += String.fromCharCode(byte);
    }
  }

  makeNative(core, Serial);
  return Serial;
}
