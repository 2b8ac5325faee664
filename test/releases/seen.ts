import { createHash } from "node:crypto";

/** What is only for show, and so may change between releases. */
const FOR_SHOW = ["splat", "shield"];
const FRAMES_A_LINE = 600;

/**
 * What a player sees in each frame of play, given the frames that `replay --trace` prints: the tallies and every
 * solid's place. Each ten seconds become one line, with the first frame's number, the last frame's tallies and a
 * digest of them all.
 */
export function seenInPlay(trace) {
  const frames = trace
    .filter(({ mode }) => mode === "play")
    .map(({ frame, player, score, ships, wave, objects }) => {
      const solids = objects
        .filter(({ kind }) => !FOR_SHOW.includes(kind))
        .map(({ kind, x, y, radius, heading }) => [kind, x, y, radius, heading]);
      return { frame, player, score, ships, wave, solids };
    });
  let lines = "";
  for (let first = 0; first < frames.length; first += FRAMES_A_LINE) {
    const part = frames.slice(first, first + FRAMES_A_LINE);
    const { player, score, ships, wave } = part.at(-1);
    const digest = createHash("sha256").update(JSON.stringify(part)).digest("hex").slice(0, 16);
    lines += `frame ${part[0].frame} player ${player} score ${score} ships ${ships} wave ${wave} ${digest}\n`;
  }
  return lines;
}

/** The same, and then what the cabinet holds in the last frame. */
export function seenWithStore(trace) {
  const { credits, highScores } = trace.at(-1);
  return `${seenInPlay(trace)}credits ${credits}\n${highScores.map((it) => `${it.initials} ${it.score}\n`).join("")}`;
}
