/** Games that were written for a release, with recordings of them. As in releases.test.ts, never make these again. */
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { runChecks } from "../../tools/own-game/checks/checker";
import { entriesIn } from "../../tools/own-game/folder";
import { loadGames } from "../../tools/own-game/load";
import { runTestsIn } from "../tools/own-game/support";
import { folderFor, framesOfPlay, gameOf, pathOf, RECORDINGS, seenBy } from "./pins";
import { seenInPlay } from "./seen";

const games = ["2.0.0/games", "3.0.0/games"].flatMap((it) => readdirSync(pathOf(it)).map((name) => `${it}/${name}`));

test.each(games)("%s passes the checks and its own tests", async (game) => {
  await runChecks(entriesIn([pathOf(game)]), { width: 320, height: 240 });
  expect(await runTestsIn(pathOf(game))).toEqual({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/pass [1-9]/),
  });
});

test.each(RECORDINGS.filter(gameOf))("%s plays the same in every frame", async (recording) => {
  const { catalogue } = await loadGames([folderFor(recording)]);
  expect(seenInPlay(framesOfPlay(recording, catalogue))).toBe(seenBy(recording));
});
