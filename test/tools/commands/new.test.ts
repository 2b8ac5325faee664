import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { beforeEach, expect, it, vi } from "vitest";
import { startGame } from "../../../tools/commands/new";
import { folderOf, rubble } from "../../support/boards";
import { piloted } from "../own-game/support";

beforeEach(() => void vi.spyOn(console, "log").mockImplementation(() => {}));

const VALID_NAME = expect.stringMatching(/^[a-z\d-]{1,24}$/);
const nameIn = (folder) => /name: "(.*)"/.exec(readFileSync(join(folder, "game.ts"), "utf8"))[1];

function started(name = "Star Mines") {
  const cwd = folderOf({ "a.rec": piloted(3000) });
  startGame(join(cwd, name));
  return { cwd, folder: join(cwd, name) };
}

it("makes a game that plays at once, and whose tests run with nothing installed", () => {
  const { cwd, folder } = started();
  const files = ["README.md", "comet.test.js", "comet.ts", "game.ts", "tsconfig.json"];
  const frame = JSON.parse(rubble(["replay", "a.rec", "--game", "Star Mines"], { cwd }).stdout);
  expect(frame).toMatchObject({
    wave: 1,
    objects: expect.arrayContaining([expect.objectContaining({ kind: "comet" })]),
  });
  expect(rubble(["test"], { cwd: folder })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/memory, at its peak.*pass 2/s),
  });
  expect(readdirSync(folder).sort()).toEqual(files);

  const test = join(folder, "comet.test.js");
  writeFileSync(test, readFileSync(test, "utf8").replace("wave, 1", "wave, 2"));
  const failed = rubble(["test", folder]);
  expect([failed.status, failed.stdout]).toEqual([1, expect.stringContaining("comet.test.js:12")]);
});

it("shows an editor where the types are", () => {
  const { folder } = started();
  const { config } = ts.readConfigFile(join(folder, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const all = [...errors, ...ts.getPreEmitDiagnostics(ts.createProgram(fileNames, { ...options, skipLibCheck: true }))];
  expect([fileNames.length, all.map((it) => it.messageText)]).toEqual([3, []]);
});

it.each([
  ['games/Zoë\'s  "Big" $(Rocks)!', "zoe-s-big-rocks", "Zoe S Big Rocks"],
  ["Deluxe", "my-deluxe", "My Deluxe"],
  ["the quick brown fox jump", "the-quick-brown-fox-jump", "The Quick Brown"],
])("names the game in %s", (folder, name, title) => {
  const text = readFileSync(join(started(folder).folder, "game.ts"), "utf8");
  expect(text).toContain(`name: "${name}",\n  title: "${title}",`);
});

it.each([
  ["星", "月"],
  ["Игра 2", "Ракета 2"],
  ["the quick brown fox jumps", "the quick brown fox jumped"],
])("gives %s and %s different names, wherever they are", (...folders) => {
  const [first, second] = folders.map((it) => nameIn(started(it).folder));
  expect([first, second]).toEqual([VALID_NAME, VALID_NAME]);
  expect(first).not.toBe(second);
});

it("does not give a game the name of one in the next folder, and says what it chose", () => {
  const { cwd, folder } = started("Star Mines");
  const { stdout } = rubble(["new", "star_mines"], { cwd });
  const name = nameIn(join(cwd, "star_mines"));
  expect([nameIn(folder), name]).toEqual(["star-mines", expect.stringMatching(/^star-mines-\w+$/)]);
  expect(stdout).toContain(`named "${name}"`);
});

it("takes no notice of a neighbour whose game.ts is a folder", () => {
  const cwd = folderOf({ "odd/game.ts/notes.txt": "" });
  startGame(join(cwd, "mines"));
  expect(nameIn(join(cwd, "mines"))).toBe("mines");
});

it("never overwrites, and writes nothing when it refuses", () => {
  const cwd = folderOf({ "taken/README.md": "Mine", "linked/notes.txt": "", file: "Mine" });
  symlinkSync(join(cwd, "elsewhere.ts"), join(cwd, "linked/game.ts"));
  const before = readdirSync(cwd, { recursive: true });
  const refusals = ["taken", "linked", "file"].map((folder) => rubble(["new", folder], { cwd }));
  expect(refusals.map(({ status }) => status)).toEqual([1, 1, 1]);
  expect(refusals[0].stderr).toBe(
    'rubble: cannot start a game in "taken": it already holds README.md. Choose another folder.\n',
  );
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  expect(["taken/README.md", "file"].map((it) => readFileSync(join(cwd, it), "utf8"))).toEqual(["Mine", "Mine"]);
});
