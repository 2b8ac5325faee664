import { createReadStream, statSync } from "node:fs";
import { text } from "node:stream/consumers";
import type { GameList } from "../../../src/kit/game";
import type { Wiring } from "../../ports";
import { parseRecording } from "../virtual/recording/text";
import { checkSize, LARGEST_RECORDING_MB, type Recording } from "../virtual/recording/recording";

/** Throws a RecordingError, or the system's error. */
export async function readRecording(path: string, board?: Wiring, games?: GameList): Promise<Recording> {
  checkSize(statSync(path).size);
  // A pipe has no size to ask for, so reading stops one byte past the limit.
  const stream = createReadStream(path, { end: LARGEST_RECORDING_MB * 2 ** 20 });
  const contents = await text(stream);
  checkSize(stream.bytesRead);
  return parseRecording(contents, board, games);
}
