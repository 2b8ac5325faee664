import Serial from "embedded:io/serial";
import config from "mc/config";
import type { SerialLine } from "../../ports";

const BAUD = 115_200;
/** The chip's buffer for what it receives. The link's lines are shorter, so it is full only when it has overflowed. */
const FIFO_BYTES = 128;

/** UART0, which is the board's USB serial port. An instrumented build keeps that for its log, and so has none. */
export function openSerial(about: SerialLine["about"] = {}): SerialLine | undefined {
  try {
    return new Uart(about);
  } catch {
    return undefined;
  }
}

class Uart implements SerialLine {
  private next = 0;
  private count = 0;
  private port = openPort();
  private readonly received = new Uint8Array(FIFO_BYTES);
  private readonly sending = new Uint8Array(1);

  constructor(readonly about: SerialLine["about"]) {}

  read(): number | undefined {
    if (this.next < this.count) return this.received[this.next++];
    this.next = 0;
    this.count = (this.port.read(this.received) as number | undefined) ?? 0;
    if (this.count === FIFO_BYTES) {
      // After an overflow, an ESP32-S3 gives old bytes for new until its buffer is reset, as opening the port does.
      this.port.close();
      this.port = openPort();
      this.count = 0;
    }
    return this.count > 0 ? this.received[this.next++] : undefined;
  }

  write(byte: number): void {
    this.sending[0] = byte;
    try {
      this.port.write(this.sending);
    } catch {
      // The chip's buffer is full, and the SDK cannot be asked beforehand.
    }
  }
}

function openPort(): Serial {
  const [transmit, receive] = config.board.chip === "esp32" ? [1, 3] : [43, 44];
  // With no callbacks the SDK takes no interrupt, so a flood cannot break into a frame.
  return new Serial({ port: 0, baud: BAUD, transmit, receive, format: "buffer" });
}
