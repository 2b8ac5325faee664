/** Writes firmware to the board on a serial port, with esptool-js. */
import { md5 } from "@noble/hashes/legacy";
import { bytesToHex } from "@noble/hashes/utils";
import { ESPLoader, Transport } from "esptool-js";
import { BAUD, SAFE_BAUD } from "../flash/baud";
import type { Part } from "../flash/engine";

/** Pulses the chip's reset with BOOT released. The library's "hard_reset" only lets go of a reset that is not held. */
const RESTART = "D0|R1|W100|R0";
/** As esptool gives a size. */
const SMALL_FLASH = /KB$|^[12]MB$/;

export const PORT_IS_BUSY =
  "The port would not open. Close whatever else is using it, such as a serial monitor or another tab, and try again.";

export interface Job {
  /** As esptool names it, such as "ESP32-S3". */
  readonly chip: string;
  readonly parts: readonly Part[];
  readonly eraseFirst: boolean;
  status(words: string): void;
  /** From 0 to 1. */
  progress(share: number): void;
  log(words: string): void;
}

/** The board is not one that the firmware can run on. */
class WrongBoard extends Error {}

/** Returns the names of the parts that had to be written. Throws an Error whose message says what to do. */
export async function flash(port: SerialPort, job: Job, baudrate = BAUD): Promise<string[]> {
  const transport = new Transport(port);
  const terminal = { clean() {}, write: job.log, writeLine: (words: string) => job.log(`${words}\n`) };
  const loader = new ESPLoader({ transport, baudrate, terminal });
  job.status(baudrate === BAUD ? "Looking for the chip…" : "That failed. Trying again, more slowly…");
  const outcome = await write(loader, job).catch((error: Error) => error);
  // A port loses its stream with its device. The library's own callback for that is never called in a browser.
  const isUnplugged = loader.chip && !port.readable;
  // A port that never opened, or was unplugged, cannot be closed.
  await transport.disconnect().catch(() => undefined);
  if (!(outcome instanceof Error)) return outcome;
  job.log(`${outcome.message}\n`);

  if (outcome instanceof WrongBoard) throw outcome;
  if (isUnplugged)
    throw new Error("The cable came out. Plug the board in and press Install again. It may not start until you have.");
  if (!loader.chip && outcome instanceof DOMException) throw new Error(PORT_IS_BUSY);
  if (!loader.chip)
    throw new Error(
      "The board did not answer. Hold its BOOT button down, press Install, and let go when writing starts.",
    );
  if (baudrate > SAFE_BAUD) return flash(port, job, SAFE_BAUD);
  throw new Error(
    "Writing failed, and the board may not start until it succeeds. Try a shorter cable or another socket.",
  );
}

async function write(loader: ESPLoader, job: Job): Promise<string[]> {
  await loader.main();
  const restart = (): Promise<void> => loader.after("custom_reset", false, RESTART);
  const mismatch = await findMismatch(loader, job.chip);
  if (mismatch) {
    await restart();
    throw new WrongBoard(`${mismatch} Nothing was written.`);
  }

  if (job.eraseFirst) {
    job.status("Erasing everything. This can take half a minute…");
    await loader.eraseFlash();
  }
  job.status("Comparing with what is on the board…");
  const differing: Part[] = [];
  for (const part of job.parts) {
    if ((await loader.flashMd5sum(part.address, part.bytes.length)) !== digestOf(part.bytes)) differing.push(part);
  }

  const total = differing.reduce((sum, { bytes }) => sum + bytes.length, 0);
  let done = 0;
  for (const { name, address, bytes } of differing) {
    job.status(`Writing the ${name}. Keep this page open and the board plugged in.`);
    // Only the part's own sectors are erased, and the saved data lies outside them all.
    await loader.writeFlash({
      fileArray: [{ address, data: bytes }],
      flashMode: "keep",
      flashFreq: "keep",
      flashSize: "keep",
      eraseAll: false,
      compress: true,
      calculateMD5Hash: digestOf,
      reportProgress: (_, sent, size) => job.progress((done + (bytes.length * sent) / size) / total),
    });
    done += bytes.length;
  }
  await restart();
  return differing.map(({ name }) => name);
}

async function findMismatch(loader: ESPLoader, chip: string): Promise<string | undefined> {
  const found = loader.chip.CHIP_NAME;
  if (found !== chip)
    return `This is an ${found}, and the board that you chose has an ${chip}. Rubble runs on the ESP32 and the ESP32-S3: choose the right board in step 1.`;
  const size = await loader.detectFlashSize();
  if (size && SMALL_FLASH.test(size)) return `Rubble needs 4 MB of flash, and this has ${size}.`;
  return undefined;
}

function digestOf(bytes: Uint8Array): string {
  return bytesToHex(md5(bytes));
}
