import { accessSync, constants, statSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { loadCheckedBoard } from "../board/check";
import { buildFirmware } from "../flash/build";
import { esptool, findIdf } from "../flash/idf";
import { checkPort, choosePort, requirePorts } from "../flash/ports";
import { findSdk } from "../sdk";
import { UserError } from "../user-error";

export interface FlashOptions {
  readonly board: string;
  readonly port?: string;
  readonly image?: string;
  readonly instrument?: boolean;
}

/** ESP-IDF's own default. Some CH340 bridges fail at the SDK's 921600. */
const BAUD = "460800";

export async function flash({ board, port, image, instrument = false }: FlashOptions): Promise<void> {
  // Everything that can be refused is, before a build that takes minutes.
  const loaded = loadCheckedBoard(board);
  const sdk = findSdk();
  findIdf();
  const target = image === undefined ? checkPort(port ?? (await choosePort(requirePorts()))) : checkImage(image);

  const { name, chip } = loaded.board;
  console.log(`Building ${name} (${instrument ? "instrumented" : "release"}). The first build takes some minutes.`);
  const build = await buildFirmware(sdk, loaded, instrument);
  if (image === undefined) writeBoard(build, chip, target);
  else writeImage(build, chip, target);
}

/**
 * The SDK's own "deploy" kills every serial2xsbug, puts the port in a shell command and, if that port has gone,
 * flashes whichever board answers. So esptool is run directly. It erases only what it writes, and NVS is not among that.
 */
function writeBoard(build: string, chip: string, port: string): void {
  if (!esptool(build, ["--chip", chip, "--port", port, "--baud", BAUD, "write-flash"]))
    throw new UserError(
      `flashing failed. Close anything else that has ${port} open. ` +
        'If it stopped at "Connecting", hold the BOOT button down while it connects.',
    );
  console.log("Flashed. The board's saved scores and settings are kept.");
}

/** Intel HEX leaves out the gaps between its parts, and NVS lies in one. A raw image fills them with blanks. */
function writeImage(build: string, chip: string, file: string): void {
  const raw = extname(file).toLowerCase() === ".bin";
  if (!esptool(build, ["--chip", chip, "merge-bin", "--format", raw ? "raw" : "hex", "-o", file]))
    throw new UserError(`could not write ${file}.`);
  const scores = raw
    ? "That ERASES the saved scores and settings. An image whose name ends in .hex keeps them."
    : "With esptool 5 or later, that keeps the saved scores and settings.";
  console.log(`Wrote ${file}. Flash it at address 0:\n  esptool --chip ${chip} write-flash 0 FILE\n${scores}`);
}

function checkImage(image: string): string {
  const file = resolve(image);
  try {
    accessSync(dirname(file), constants.W_OK);
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) throw new Error("it is a folder. Name a file");
  } catch (error) {
    throw new UserError(`cannot write ${file}: ${(error as Error).message}.`);
  }
  return file;
}
