import type { HighScore, Mode } from "../../../src/kit/status";
import { type Sighting, sightings } from "./sightings";
import type { Rig } from "./rig";

/** One line of `rubble replay`. docs/recordings.md describes each field. */
export interface Report {
  readonly frame: number;
  readonly mode: Mode;
  readonly credits: number;
  readonly player: number;
  readonly score: number;
  readonly ships: number;
  readonly wave: number;
  readonly hash: number;
  readonly highScores: readonly HighScore[];
  readonly objects: readonly Sighting[];
}

/** The frame that has just run. The tallies are a player's, never the demo game's. */
export function report({ frames, firmware: { cabinet } }: Rig): Report {
  const { mode, status } = cabinet;
  const own = status.players.at(status.player - 1);
  const inGame = mode === "ready" || mode === "play" || mode === "service";
  return {
    frame: frames,
    mode,
    credits: status.credits,
    player: status.player,
    score: own?.score ?? 0,
    ships: own && inGame ? own.ships : 0,
    wave: own && mode !== "attract" ? own.wave : 0,
    hash: cabinet.hash() >>> 0,
    highScores: status.highScores.map(({ initials, score }) => ({ initials, score })),
    objects: status.game ? sightings(status.game).map(rounded) : [],
  };
}

/** Six decimals tell any two positions apart. Given all seventeen digits, Node and XS would round the last differently. */
function rounded(it: Sighting): Sighting {
  return { ...it, x: Math.round(it.x * 1e6) / 1e6, y: Math.round(it.y * 1e6) / 1e6 };
}
