import { accessSync, constants, statSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { loadCheckedBoard } from "../board/load";
import { BAUD, SAFE_BAUD } from "../flash/baud";
import { buildFirmware, type Build } from "../flash/build";
import { esptool } from "../flash/esptool";
import { findIdf, requireCompiler } from "../flash/idf";
import { checkPort, choosePort, requirePorts } from "../flash/ports";
import { prepareInstaller } from "../flash/web";
import { guardOutputs } from "../overwrite-guard";
import { loadCheckedGame } from "../own-game/load";
import { findSdk } from "../sdk";
import { UserError } from "../user-error";

export interface FlashOptions {
  readonly board: string;
  readonly game?: string;
  readonly port?: string;
  readonly baud?: string;
  readonly image?: string;
  readonly web?: string;
  readonly instrument?: boolean;
}

export async function flash(options: FlashOptions): Promise<void> {
  const { board, port, baud, image, web, instrument = false } = options;
  // Everything that can be refused is, before a build that takes minutes.
  const loaded = loadCheckedBoard(board);
  const game = options.game === undefined ? undefined : await loadCheckedGame(options.game, loaded.board.panel);
  const inputs = [...loaded.files, ...(game?.files ?? [])];
  guardOutputs({ "--image": image }, inputs);
  const speed = baud === undefined ? BAUD : parseBaud(baud);
  const sdk = findSdk();
  const idf = findIdf(sdk);
  requireCompiler(idf, loaded.board.chip);

  let deliver: (build: Build) => void;
  if (web !== undefined) {
    deliver = prepareInstaller(web, loaded, { sdk, idf, inputs });
  } else if (image !== undefined) {
    const file = checkImage(image);
    deliver = (build) => writeImage(build, file);
  } else {
    const device = checkPort(port ?? (await choosePort(requirePorts())));
    deliver = (build) => writeBoard(build, device, speed);
  }

  const name = game ? `${game.name} for ${loaded.board.name}` : loaded.board.name;
  console.log(`Building ${name} (${instrument ? "instrumented" : "release"}). The first build takes some minutes.`);
  deliver(await buildFirmware(sdk, idf, loaded, instrument, game));
}

/**
 * The SDK's own "deploy" kills every serial2xsbug, puts the port in a shell command and, if that port has gone,
 * flashes whichever board answers. So esptool is run directly. It erases only what it writes, and NVS is not among that.
 */
function writeBoard(build: Build, port: string, baud: number): void {
  if (esptool(build, ["--port", port, "--baud", String(baud), "write-flash"])) {
    console.log("Flashed. The board's saved scores and settings are kept.");
  } else if (baud > SAFE_BAUD) {
    console.log(`Flashing failed at ${baud} baud. Trying ${SAFE_BAUD}; "--baud ${SAFE_BAUD}" starts there.`);
    writeBoard(build, port, SAFE_BAUD);
  } else {
    throw new UserError(
      `flashing failed. Close anything else that has ${port} open. ` +
        'If it stopped at "Connecting", hold the BOOT button down while it connects.',
    );
  }
}

function parseBaud(typed: string): number {
  const baud = /^\d+$/.test(typed) ? Number(typed) : 0;
  if (baud < 9600 || baud > 5_000_000)
    throw new UserError(`--baud is "${typed}". Give a whole number from 9600 to 5000000, such as ${SAFE_BAUD}.`);
  return baud;
}

/** Intel HEX leaves out the gaps between its parts, and NVS lies in one. A raw image fills them with blanks. */
function writeImage(build: Build, file: string): void {
  const raw = extname(file).toLowerCase() === ".bin";
  if (!esptool(build, ["merge-bin", "--format", raw ? "raw" : "hex", "-o", file]))
    throw new UserError(`could not write ${file}.`);
  const scores = raw
    ? "That ERASES the saved scores and settings. An image whose name ends in .hex keeps them."
    : "With esptool 5 or later, that keeps the saved scores and settings.";
  console.log(`Wrote ${file}. Flash it at address 0:\n  esptool --chip ${build.chip} write-flash 0 FILE\n${scores}`);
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
