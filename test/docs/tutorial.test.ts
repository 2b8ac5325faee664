import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../../tools/paths";
import { folderOf, rubble } from "../support/boards";

const TUTORIAL = readFileSync(packagePath("docs/own-games.md"), "utf8");
const blocks = (language) =>
  [...TUTORIAL.matchAll(/^```(\w*)\n(.*?)^```/gms)].filter((it) => it[1] === language).map((it) => it[2]);

it("the tutorial goes from an empty folder to a game that passes its tests and plays", { timeout: 240_000 }, () => {
  const [object, importLine, levelLines] = blocks("ts");
  const cwd = folderOf({ "idle.rec": "set coinage free\n500 start1 down\n600 start1 up\n3000 end" });
  const save = (name, text) => writeFileSync(join(cwd, "catch", name), text);
  function follow(command) {
    const [line] = new RegExp(`^rubble ${command}[^#\n]*`, "m").exec(blocks("sh").join(""));
    return rubble(line.trim().split(" ").slice(1), { cwd });
  }

  follow("new");
  const game = readFileSync(join(cwd, "catch/game.ts"), "utf8");
  save("game.ts", importLine + game.replace(/(?<=override life.*\n)/, levelLines));
  save("star.test.js", blocks("js")[0]);
  save("star.ts", object.replace("units(20)", "units(80)"));
  expect(follow("test").stderr).toBe(`rubble: ${blocks("")[0]}`);

  save("star.ts", object);
  expect(follow("test")).toMatchObject({ status: 0, stdout: expect.stringContaining("pass 2") });
  const { objects } = JSON.parse(rubble(["replay", "idle.rec", "--game", "catch"], { cwd }).stdout);
  expect(objects.filter(({ kind }) => kind === "star")).toHaveLength(9);
});
