import type { PNG } from "pngjs";
import { CATALOGUE } from "../../hal/hosts/games";
import { parseRecording } from "../../hal/hosts/virtual/recording/text";
import { loadGames } from "../own-game/load";
import { packagePath } from "../paths";
import { firstFrame, sheetOf, stills } from "./stills";

const GAME = "seed 1\nset pilot on\nset coinage free\n500 start1 down\n600 start1 up\n60000 end";
/** A press of the second player's fire gives the cabinet a second set of controls. */
const RIVALS = `seed 4
set game rivals
set pilot on
set coinage free
500 start2 down
600 start2 up
700 fire2 down
750 fire2 up
300000 end`;

/** A frame of each example, some ticks after it first has so many of a kind. */
export async function examplesPicture(): Promise<Buffer> {
  return sheetOf(
    [
      await still("triple-shot", "missile", 6, 12),
      await still("sun", "splat", 6, 2),
      await still("boss", "bolt", 3, 30),
    ],
    [await still("bricks", "brick", 1, 1500), await still("lander", "lander", 1, 480)],
  );
}

async function still(example: string, kind: string, count: number, ticks: number): Promise<PNG> {
  const recording = parseRecording(GAME);
  const games = await loadGames([packagePath("examples", example)]);
  const first = firstFrame(
    recording,
    games.catalogue,
    ({ objects }) => objects.filter((it) => it.kind === kind).length >= count,
  );
  return stills(recording, games.catalogue, games.masks(), [first + ticks])[0];
}

/** The banner, the first time that one ship shoots the other, and the result. */
export function rivalsPicture(masks: Uint8Array): Buffer {
  const recording = parseRecording(RIVALS);
  const moments = [
    firstFrame(recording, CATALOGUE, ({ mode }) => mode === "ready") + 30,
    firstFrame(recording, CATALOGUE, ({ score }, before) => score - before.score === 500) + 16,
    firstFrame(recording, CATALOGUE, ({ mode }) => mode === "gameOver") + 80,
  ];
  return sheetOf(stills(recording, CATALOGUE, masks, moments));
}
