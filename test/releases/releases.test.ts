/**
 * What people made with a release must go on working. Each folder here holds files for one release, and each .seen
 * file and boards.json was made by that release. A change that moves one is a fault: never make them again.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fromHex, MemoryFlash } from "../../hal/hosts/memory-store";
import { checkBoard } from "../../tools/board/check";
import { loadBoard } from "../../tools/board/load";
import { loadGames } from "../../tools/own-game/load";
import { packagePath } from "../../tools/paths";
import { folderOf, rubble } from "../support/boards";
import { play } from "../support/play";
import { seenInPlay, seenWithStore } from "./seen";

const pathOf = (...parts) => packagePath("test/releases", ...parts);
const read = (file) => readFileSync(pathOf(file), "utf8");
const seenBy = (recording) => read(recording.replace(/rec$/, "seen"));
const gameOf = (recording) => read(recording).match(/^game (.*)/m)?.[1];
const recordingsIn = (folder) =>
  readdirSync(pathOf(folder)).flatMap((file) => (file.endsWith(".rec") ? `${folder}/${file}` : []));

/** Its own release's copy of the game that a recording needs. */
const folderFor = (recording) => pathOf(recording, "../../games", gameOf(recording));

/** Each frame that the command line prints. */
function traceOf(recording, ...args) {
  if (gameOf(recording)) args.push("--game", folderFor(recording));
  const { stdout, stderr } = rubble(["replay", pathOf(recording), "--trace", ...args], { maxBuffer: Infinity });
  expect(stderr).toBe("");
  return JSON.parse(`[${stdout.trim().replaceAll("\n", ",")}]`);
}

const recordings = ["1.1.0", "2.0.0", "3.0.0"].flatMap((release) => recordingsIn(`${release}/recordings`));
const games = ["2.0.0/games", "3.0.0/games"].flatMap((it) => readdirSync(pathOf(it)).map((name) => `${it}/${name}`));

describe("built-in games", () => {
  test.each(recordings.filter((it) => !gameOf(it)))("%s plays the same in every frame", (recording) => {
    expect(seenInPlay(play(read(recording)))).toBe(seenBy(recording));
  });
});

describe("games written for a release", () => {
  test.each(games)("%s passes the checks and its own tests", (game) => {
    const { status, stdout, stderr } = rubble(["test", pathOf(game)]);
    expect({ status, stderr, stdout }).toEqual({ status: 0, stderr: "", stdout: expect.stringMatching(/pass [1-9]/) });
  });

  test.each(recordings.filter(gameOf))("%s plays the same in every frame", async (recording) => {
    const { catalogue } = await loadGames([folderFor(recording)]);
    expect(seenInPlay(play(read(recording), { catalogue }))).toBe(seenBy(recording));
  });
});

describe("a store file of 2.0.0", () => {
  test.each(recordingsIn("2.0.0/store"))("has its settings, credits and scores in %s", (recording) => {
    const copy = join(folderOf({ flash: read("2.0.0/store/cabinet.flash") }), "flash");
    expect(seenWithStore(traceOf(recording, "--store", copy))).toBe(seenBy(recording));
  });
});

describe.each(recordingsIn("3.0.0/store"))("the settings, credits and scores that %s finds", (recording) => {
  test("are in a journal of 3.0.0", () => {
    const store = new MemoryFlash();
    for (const [, address, bytes] of read("3.0.0/store/journal.hex").matchAll(/(\w+) (\w+)/g))
      store.write(parseInt(address, 16), fromHex(bytes));
    expect(seenWithStore(play(read(recording), { store }))).toBe(seenBy(recording));
  });

  test("are in a backup of 3.0.0", () => {
    const copy = join(folderOf({ flash: read("3.0.0/store/backup.txt") }), "flash");
    expect(seenWithStore(traceOf(recording, "--store", copy))).toBe(seenBy(recording));
  });
});

describe.each(Object.entries(JSON.parse(read("2.0.0/boards.json"))))("the board file %s of 2.0.0", (name, expected) => {
  const manifest = read(`2.0.0/boards/${name}/manifest.json`);
  const expectSameBoard = (folder) => {
    const loaded = loadBoard(folder);
    expect(checkBoard(loaded).filter(({ level }) => level === "error")).toEqual([]);
    expect({ ...loaded, defines: loaded.manifest.defines }).toMatchObject(expected);
  };

  test("means the same with today's shared parts", () => expectSameBoard(folderOf({ "manifest.json": manifest })));

  test("means the same with a copy of 2.0.0's", () => {
    const parts = readdirSync(pathOf("2.0.0/boards/common")).map((file) => [file, read(`2.0.0/boards/common/${file}`)]);
    const files = [["manifest.json", manifest], ...parts];
    const copies = files.map(([file, text]) => [file, text.replaceAll("$(RUBBLE)/boards/common/", "./")]);
    expectSameBoard(folderOf(Object.fromEntries(copies)));
  });
});
