import { accessSync, constants, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { engineLooks } from "../bake/masks";
import { bakePack } from "../bake/pack";
import { loadCheckedBoard } from "../board/load";
import { BAUD } from "../flash/baud";
import { buildEngine } from "../flash/build";
import { engineFor } from "../flash/engine";
import { isRaw, writeBoard, writeImage, type Firmware } from "../flash/esptool";
import { findIdf } from "../flash/idf";
import { checkPort, choosePort, requirePorts } from "../flash/ports";
import { writeInstaller } from "../flash/web";
import { guardOutputs } from "../overwrite-guard";
import { loadCheckedGames } from "../own-game/load";
import { findSdk } from "../sdk";
import { UserError } from "../user-error";

/** What an installer opens on, unless it is told. */
const FIRST_BOARD = "devkit-ili9341";

export interface FlashOptions {
  /** Only `web` does without. */
  readonly board?: string;
  readonly game?: string[];
  readonly port?: string;
  readonly baud?: number;
  readonly image?: string;
  readonly web?: string;
  readonly packOnly?: boolean;
  readonly instrument?: boolean;
}

export async function flash(options: FlashOptions): Promise<void> {
  const { board, port, baud = BAUD, image, web, instrument, packOnly } = options;
  // Everything that can be refused is, before a build that takes minutes.
  if (board === undefined && web === undefined)
    throw new UserError('say which board, with --board. "rubble board list" names the built-in ones.');
  const loaded = loadCheckedBoard(board ?? FIRST_BOARD);
  const games = options.game && (await loadCheckedGames(options.game, loaded.board.panel));
  const inputs = [...loaded.files, ...(games?.files ?? [])];
  guardOutputs({ "--image": image }, inputs);
  const sdk = findSdk();
  const idf = findIdf(sdk);
  if (web !== undefined) return writeInstaller(web, loaded, inputs, { sdk, idf, games, instrument });
  const kind = engineFor(loaded.board);
  const pack = bakePack(loaded, engineLooks(games?.looks));

  let deliver: (firmware: Firmware) => void;
  if (image !== undefined) {
    if (packOnly && isRaw(image))
      throw new UserError("a .bin image of the pack would blank the engine. Name a .hex file.");
    const file = checkImage(image);
    deliver = (firmware) => writeImage(firmware, file);
  } else {
    const device = checkPort(port ?? (await choosePort(requirePorts())));
    deliver = (firmware) => writeBoard(firmware, device, baud);
  }

  const engine = packOnly ? [] : (await buildEngine(kind, { sdk, idf, games, instrument })).parts;
  deliver({ idf, chip: kind.chip, parts: [...engine, ...pack] });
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
