import Serial from "embedded:io/serial";
import config from "mc/config";
import type { SerialLine } from "../../ports";

const BAUD = 115_200;

/** UART0, which is the board's USB serial port. An instrumented build keeps that for its log, and so has none. */
export function openSerial(about: SerialLine["about"] = {}): SerialLine | undefined {
  const [transmit, receive] = config.board.chip === "esp32" ? [1, 3] : [43, 44];
  let serial: Serial;
  try {
    // With no callbacks the SDK takes no interrupt, so a flood cannot break into a frame.
    serial = new Serial({ port: 0, baud: BAUD, transmit, receive, format: "number" });
  } catch {
    return undefined;
  }
  return {
    about,
    read: () => serial.read() as number | undefined,
    write(byte: number): void {
      try {
        serial.write(byte);
      } catch {
        // The chip's buffer is full, and the SDK cannot be asked beforehand.
      }
    },
  };
}
