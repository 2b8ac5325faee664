import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { folderOf, rubble } from "../../support/boards";
import { piloted } from "../own-game/support";

function started(name = "Star Mines") {
  const cwd = folderOf({ "a.rec": piloted(3000) });
  expect(rubble(["new", name], { cwd })).toMatchObject({ status: 0, stderr: "" });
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
  expect(rubble(["test"], { cwd: folder })).toMatchObject({ status: 0, stdout: expect.stringContaining("pass 2") });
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
  const all = [...errors, ...ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options))];
  expect([fileNames.length, all.map((it) => it.messageText)]).toEqual([3, []]);
});

it.each([
  ['games/Zoë\'s  "Big" $(Rocks)!', "zoe-s-big-rocks", "Zoe S Big Rocks"],
  ["Deluxe", "my-deluxe", "My Deluxe"],
  ["星", "my-game", "My Game"],
  ["the quick brown fox jum ps", "the-quick-brown-fox-jum", "The Quick Brown"],
])("names the game in %s", (folder, name, title) => {
  const text = readFileSync(join(started(folder).folder, "game.ts"), "utf8");
  expect(text).toContain(`name: "${name}",\n  title: "${title}",`);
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
