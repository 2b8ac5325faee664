/** Reads what the releases made. A file is named by its path from this folder. */
import { readdirSync, readFileSync } from "node:fs";
import { parseRecording } from "../../hal/hosts/virtual/recording/text";
import { replay, report } from "../../hal/hosts/virtual/replay";
import { packagePath } from "../../tools/paths";

export const pathOf = (...parts) => packagePath("test/releases", ...parts);
export const read = (file) => readFileSync(pathOf(file), "utf8");
export const seenBy = (recording) => read(recording.replace(/rec$/, "seen"));
export const gameOf = (recording) => read(recording).match(/^game (.*)/m)?.[1];
export const recordingsIn = (folder) =>
  readdirSync(pathOf(folder)).flatMap((file) => (file.endsWith(".rec") ? `${folder}/${file}` : []));

/** Its own release's copy of the game that a recording needs. */
export const folderFor = (recording) => pathOf(recording, "../../games", gameOf(recording));

/** The frames that `seenInPlay` looks at. It ignores their hashes, which cost more than the frames do. */
export function framesOfPlay(recording, catalogue?) {
  const frames = [];
  for (const rig of replay(parseRecording(read(recording), undefined, catalogue), catalogue && { catalogue })) {
    rig.firmware.cabinet.hash = () => 0;
    if (rig.firmware.cabinet.mode === "play") frames.push(report(rig));
  }
  return frames;
}

export const RECORDINGS = ["1.1.0", "2.0.0", "3.0.0"].flatMap((release) => recordingsIn(`${release}/recordings`));
