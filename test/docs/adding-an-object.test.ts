import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../../tools/paths";
import { folderOf, rubble } from "../support/boards";

const TUTORIAL = readFileSync(packagePath("docs/adding-an-object.md"), "utf8");
const blocks = (language) =>
  [...TUTORIAL.matchAll(/^```(\w*)\n(.*?)^```/gms)].filter((it) => it[1] === language).map((it) => it[2]);

it("the tutorial goes from an empty folder to a game that passes its tests and plays", { timeout: 240_000 }, () => {
  const [object, importLine, quarterLine] = blocks("ts");
  const cwd = folderOf({ "idle.rec": "set coinage free\n500 start1 down\n600 start1 up\n11000 end" });
  const save = (name, text) => writeFileSync(join(cwd, "nova", name), text);
  function follow(command) {
    const [line] = new RegExp(`^rubble ${command}[^#\n]*`, "m").exec(blocks("sh").join(""));
    return rubble(line.trim().split(" ").slice(1), { cwd });
  }

  follow("new");
  const game = readFileSync(join(cwd, "nova/game.ts"), "utf8");
  save("game.ts", importLine + game.replace(/(?<=new CometMaker.*\n)/, quarterLine));
  save("nova.test.js", blocks("js")[0]);
  save("nova.ts", object.replace("units(20)", "units(80)"));
  expect(follow("test").stderr).toBe(`rubble: ${blocks("")[0]}`);

  save("nova.ts", object);
  expect(follow("test")).toMatchObject({ status: 0, stdout: expect.stringContaining("pass 3") });
  const frames = rubble(["replay", "idle.rec", "--game", "nova", "--trace"], { cwd }).stdout.trim().split("\n");
  expect(Math.max(...frames.map((frame) => frame.split('"missile"').length - 1))).toBeGreaterThanOrEqual(8);
});
