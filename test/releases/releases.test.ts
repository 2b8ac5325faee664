/**
 * What people made with a release must go on working. Each folder here holds files for one release, and each .seen
 * file and boards.json was made by that release. A change that moves one is a fault: never make them again.
 */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fromHex, MemoryFlash } from "../../hal/hosts/memory-store";
import { checkBoard } from "../../tools/board/check";
import { loadBoard } from "../../tools/board/load";
import { folderOf, rubble } from "../support/boards";
import { play } from "../support/play";
import { folderFor, framesOfPlay, gameOf, pathOf, read, RECORDINGS, recordingsIn, seenBy } from "./pins";
import { seenInPlay, seenWithStore } from "./seen";

/** Each frame that the command line prints. */
function traceOf(recording, ...args) {
  if (gameOf(recording)) args.push("--game", folderFor(recording));
  const { stdout, stderr } = rubble(["replay", pathOf(recording), "--trace", ...args], { maxBuffer: Infinity });
  expect(stderr).toBe("");
  return JSON.parse(`[${stdout.trim().replaceAll("\n", ",")}]`);
}

describe("built-in games", () => {
  test.each(RECORDINGS.filter((it) => !gameOf(it)))("%s plays the same in every frame", (recording) => {
    expect(seenInPlay(framesOfPlay(recording))).toBe(seenBy(recording));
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
