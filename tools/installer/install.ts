/** Writes the firmware to the board on a serial port, with esptool-js. */
import { ESPLoader, Transport } from "esptool-js";
import { BAUD, SAFE_BAUD } from "../flash/baud";
import type { Firmware } from "./firmware";

/** Pulses the chip's reset with BOOT released. The library's "hard_reset" only lets go of a reset that is not held. */
const RESTART = "D0|R1|W100|R0";

export interface Listener {
  status(words: string): void;
  /** From 0 to 1. */
  progress(share: number): void;
  log(words: string): void;
}

/** Throws an Error whose message says what to do. */
export async function install(port: SerialPort, firmware: Firmware, to: Listener, baudrate = BAUD): Promise<void> {
  const transport = new Transport(port);
  const terminal = { clean() {}, write: to.log, writeLine: (words: string) => to.log(`${words}\n`) };
  const loader = new ESPLoader({ transport, baudrate, terminal });
  const failure = await write(loader, firmware, to, baudrate).catch((error: Error) => error);
  // A port that never opened, or was unplugged, cannot be closed.
  await transport.disconnect().catch(() => undefined);
  if (!failure) return;
  to.log(`${failure.message}\n`);

  const found = loader.chip?.CHIP_NAME;
  if (failure instanceof DOMException && !found)
    throw new Error("The port would not open. Close anything else that is using it, such as a serial monitor.");
  if (!found) throw new Error("The board did not answer. Try again, holding its BOOT button down while it connects.");
  if (found !== firmware.chip)
    throw new Error(`That board has an ${found}, and this firmware is for an ${firmware.chip}. Nothing was written.`);
  if (baudrate > SAFE_BAUD) return install(port, firmware, to, SAFE_BAUD);
  throw new Error(
    "Writing failed, and the board may not start until it succeeds. Try another cable. Its scores are safe.",
  );
}

async function write(loader: ESPLoader, { chip, parts }: Firmware, to: Listener, baudrate: number): Promise<undefined> {
  const pace = baudrate === BAUD ? "" : ` at ${baudrate} baud, as ${BAUD} failed`;
  to.status(`Connecting${pace}…`);
  await loader.main();
  if (loader.chip.CHIP_NAME !== chip) throw new Error(`This is not an ${chip}.`);

  to.status(`Writing${pace}. Keep this page open and the board plugged in.`);
  const total = parts.reduce((sum, { base64 }) => sum + base64.length, 0);
  let done = 0;
  // Each part goes to its own address, and only those sectors are erased. The saved data lies between two of them.
  for (const { address, base64, md5 } of parts) {
    await loader.writeFlash({
      fileArray: [{ address, data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) }],
      flashMode: "keep",
      flashFreq: "keep",
      flashSize: "keep",
      eraseAll: false,
      compress: true,
      calculateMD5Hash: () => md5,
      reportProgress: (_, sent, size) => to.progress((done + (base64.length * sent) / size) / total),
    });
    done += base64.length;
  }
  await loader.after("custom_reset", false, RESTART);
}
