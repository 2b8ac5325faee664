import { accessSync, constants, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { version } from "../../package.json";
import { engineLooks } from "../bake/masks";
import { bakePack } from "../bake/pack";
import { DEFAULT_BOARD, loadCheckedBoard } from "../board/load";
import type { LoadedBoard } from "../board/parse";
import { buildEngine, type BuildOptions } from "../flash/build";
import { type Engine, ENGINE_KINDS, engineFor } from "../flash/engine";
import { isRaw, writeBoard, writeImage } from "../flash/esptool";
import { findIdf } from "../flash/idf";
import { licencesOf } from "../flash/licences";
import { checkPort, choosePort, requirePorts } from "../flash/ports";
import { DATA_FILES, dataFiles, pageFiles } from "../installer/files";
import { guardOutputs } from "../overwrite-guard";
import { loadCheckedGames } from "../own-game/load";
import { findSdk, requireTriedVersion } from "../sdk";
import { cabinetFiles } from "../site";
import { checkSite, writeSite } from "../static-site";
import { UserError } from "../user-error";

export interface FlashOptions {
  /** Needed unless `web` is given. */
  readonly board?: string;
  readonly game?: string[];
  readonly port?: string;
  readonly baud?: number;
  readonly image?: string;
  readonly web?: string;
  readonly packOnly?: boolean;
  readonly instrument?: boolean;
  readonly anySdk?: boolean;
}

export async function flash(options: FlashOptions): Promise<void> {
  const { board, port, baud, image, web, instrument, packOnly } = options;
  // All the checks come first, since a build takes minutes.
  if (board === undefined && web === undefined)
    throw new UserError('say which board, with --board. "rubble board list" names the built-in ones.');
  const loaded = loadCheckedBoard(board ?? DEFAULT_BOARD);
  const games = options.game && (await loadCheckedGames(options.game, loaded.board.panel));
  const inputs = [...loaded.files, ...(games?.files ?? [])];
  guardOutputs({ "--image": image }, inputs);
  const sdk = findSdk();
  if (!options.anySdk) requireTriedVersion(sdk);
  const idf = findIdf(sdk);
  if (web !== undefined) return writeInstaller(web, loaded, inputs, { sdk, idf, games, instrument });
  if (packOnly && image && isRaw(image))
    throw new UserError("a .bin image of the pack would blank the engine. Name a .hex file.");
  const target = image === undefined ? checkPort(port ?? (await choosePort(requirePorts()))) : checkImage(image);

  const kind = engineFor(loaded.board);
  const pack = bakePack(loaded, engineLooks(games?.looks));
  const engine = packOnly ? [] : (await buildEngine(kind, { sdk, idf, games, instrument })).parts;
  const firmware = { idf, chip: kind.chip, parts: [...engine, ...pack] };
  if (image === undefined) writeBoard(firmware, target, baud);
  else writeImage(firmware, target);
}

/** Builds every engine, and writes the installer's site, which opens on `first`. `inputs` are the files that this run has read. */
async function writeInstaller(
  folder: string,
  first: LoadedBoard,
  inputs: readonly string[],
  options: BuildOptions,
): Promise<void> {
  const { sdk, idf, games } = options;
  const page = pageFiles(await cabinetFiles({ games }), licencesOf(sdk, idf));
  const names = [...page.keys(), ...DATA_FILES];
  guardOutputs(Object.fromEntries(names.map((name) => [`${name} of --web`, join(folder, name)])), inputs);
  checkSite(folder, names);

  const engines: Engine[] = [];
  for (const kind of ENGINE_KINDS) engines.push(await buildEngine(kind, options));
  const data = dataFiles(first, engines, { rubble: version, sdk: sdk.version, idf: idf.version });
  writeSite(folder, new Map([...page, ...data]));
  console.log(
    `Wrote the installer to ${folder}. Put the folder on an https host, or open its index.html in Chrome or Edge.\n` +
      "If you share it, the LGPL asks you to offer the source that you built it from: see docs/flashing.md.",
  );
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
