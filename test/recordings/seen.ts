import { createHash } from "node:crypto";
import { replay } from "../../hal/hosts/virtual/replay";
import { report } from "../../hal/hosts/virtual/report";
import { parseRecording } from "../../hal/hosts/virtual/recording/parse";

const SOLIDS = ["ship", "asteroid", "missile", "saucer", "satellite"];
const FRAMES_A_LINE = 600;

/**
 * What a player sees in each frame of play: the tallies and every solid's place. Each ten seconds of it become one
 * line, which gives the first frame's number, the last frame's tallies and a digest of them all.
 */
export function seenInPlay(text) {
  const lines = [];
  let frames = [];
  const endLine = () => {
    const { player, score, ships, wave } = frames.at(-1);
    const digest = createHash("sha256").update(JSON.stringify(frames)).digest("hex").slice(0, 16);
    lines.push(`frame ${frames[0].frame} player ${player} score ${score} ships ${ships} wave ${wave} ${digest}\n`);
    frames = [];
  };
  for (const rig of replay(parseRecording(text), {})) {
    if (rig.firmware.cabinet.mode !== "play") continue;
    const { frame, player, score, ships, wave, objects } = report(rig);
    const solids = objects
      .filter(({ kind }) => SOLIDS.includes(kind))
      .map(({ kind, x, y, radius, heading }) => [kind, x, y, radius, heading]);
    if (frames.push({ frame, player, score, ships, wave, solids }) === FRAMES_A_LINE) endLine();
  }
  if (frames.length > 0) endLine();
  return lines.join("");
}
