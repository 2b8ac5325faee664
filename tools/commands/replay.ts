import { accessSync, createReadStream, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap } from "node:util";
import type { Board } from "../../hal/board/board";
import { wiringOf } from "../../hal/input/wiring";
import { FlashFile } from "../../hal/hosts/headless/flash-file";
import { replayLines } from "../../hal/hosts/virtual/replay";
import { MemoryStore } from "../../hal/hosts/memory-store";
import { misfitsOn, onBoard } from "../../hal/hosts/virtual/recording/on-board";
import {
  checkSize,
  LARGEST_RECORDING_MB,
  type Recording,
  RecordingError,
  STANDARD_PANEL,
} from "../../hal/hosts/virtual/recording/recording";
import { parseRecording } from "../../hal/hosts/virtual/recording/text";
import { guardOutputs } from "../overwrite-guard";
import type { OwnGames } from "../own-game/load";
import { UserError } from "../user-error";

interface Options {
  readonly board?: string;
  readonly game?: string[];
  readonly engine: "node" | "xs";
  readonly trace?: boolean;
  readonly png?: string;
  readonly store?: string;
  readonly writeMs?: number;
}

export async function replay(path: string, options: Options): Promise<void> {
  const { board, game, engine, trace = false, png, store: storePath, writeMs } = options;
  const loaded = board === undefined ? undefined : (await import("../board/load")).loadCheckedBoard(board);
  const games = game && (await (await import("../own-game/load")).loadCheckedGames(game, loaded?.board.panel));
  const recording = { ...(await loadRecording(path, loaded?.board, games)), writeMs };
  guardOutputs({ "--store": storePath, "--png": png }, [path, ...(loaded?.files ?? []), ...(games?.files ?? [])]);
  if (png !== undefined) await onFile(png, () => accessSync(dirname(png)));
  if (storePath !== undefined && Object.keys(recording.flash).length > 0) {
    throw new UserError(
      `${path} brings its own store, in its "flash" lines. Leave out --store, or delete those lines.`,
    );
  }
  const file = storePath === undefined ? undefined : await onFile(storePath, () => new FlashFile(storePath));
  const store = file ?? new MemoryStore(recording.flash);
  const atPowerOn = { ...recording, flash: { ...store.records } };

  const run = engine === "xs" ? (await import("../meter/replay-on-xs")).replayOnXs : replayLines;
  const setup = { store, trace, catalogue: games?.catalogue, plugins: games && [games.plugin] };
  try {
    await print(run(recording, setup));
  } catch (error) {
    throw games && !(error instanceof UserError) ? games.script.mistakesIn(error) : error;
  } finally {
    for (const warning of file?.warnings ?? []) console.error(`rubble: ${warning}`);
  }

  if (png !== undefined) {
    const { pictureOf } = await import("../../hal/hosts/headless/picture");
    const { bakeMasks } = await import("../bake/masks");
    const masks = bakeMasks(recording.panel ?? STANDARD_PANEL, games?.catalogue.looks);
    const picture = pictureOf(atPowerOn, masks, games?.catalogue);
    await onFile(png, () => writeFileSync(png, picture));
  }
}

/** The recording as it plays on `board`, or on its own. Throws a UserError that gives the file, the line and the cause. */
export async function loadRecording(path: string, board?: Board, games?: OwnGames): Promise<Recording> {
  const recording = await onFile(path, async () => {
    checkSize(statSync(path).size);
    // A pipe has no size to ask for, so reading stops one byte past the limit.
    const stream = createReadStream(path, { end: LARGEST_RECORDING_MB * 2 ** 20 });
    const contents = await text(stream);
    checkSize(stream.bytesRead);
    return parseRecording(contents, board && wiringOf(board), games?.catalogue);
  });
  if (!board) return recording;
  for (const misfit of misfitsOn(recording, board)) console.error(`rubble: ${path}: ${misfit}`);
  return onBoard(recording, board);
}

/** Goes no faster than the reader, and stops when the reader does. */
async function print(lines: Iterable<string> | AsyncIterable<string>): Promise<void> {
  async function* ended(): AsyncGenerator<string> {
    for await (const line of lines) yield `${line}\n`;
  }
  await onFile("standard output", () =>
    pipeline(ended, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
    }),
  );
}

/** Turns what the system or the parser says of a file into a UserError that names it. */
export async function onFile<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof RecordingError) throw new UserError(error.in(path));
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
    throw cause ? new UserError(`${path}: ${cause[1]}.`) : error;
  }
}
