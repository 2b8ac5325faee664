import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { loadGames } from "../../../tools/own-game/load";
import { packagePath } from "../../../tools/paths";
import { folderOf, rubble } from "../../support/boards";
import { fakeToolchain } from "../../support/fake-idf";
import { lacks, SLOW } from "../meter/tools";
import { copyOf, linesWith, piloted, probeGame } from "./support";

const COMET = packagePath("examples/comet");
const SUN = packagePath("examples/sun");

function replay(text, args, cwd = folderOf()) {
  const recording = join(folderOf({ "a.rec": text }), "a.rec");
  const { stdout, stderr, status } = rubble(["replay", recording, ...args], { cwd });
  const frame = stdout ? JSON.parse(stdout) : undefined;
  return { frame, kinds: frame?.objects.map(({ kind }) => kind), stderr, status };
}

it.each([
  [["replay", "a.rec"]],
  [["replay", "a.rec", "--engine", "xs"]],
  [["bench"]],
  [["sim"]],
  [["flash", "--board", "cyd", "--image", "a.bin"]],
])("%j names a mistake before it does anything else", (args) => {
  const text = probeGame({ radius: "70 << 16" });
  const cwd = folderOf({ "my game/game.ts": text, "a.rec": "100 end" });
  expect(rubble([...args, "--game", "my game"], { cwd, env: { PATH: "" } })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: `rubble: my game/game.ts:${linesWith(text, "class Probe")}: class Probe has a radius of 70 units. Make it from units(1) to units(64).\n`,
  });
});

describe("replay --game", () => {
  it("plays the game unless the operator chooses another", () => {
    expect(replay(piloted(2500), ["--game", COMET]).kinds).toContain("comet");
    const classic = piloted(2500, "set game classic\n");
    expect(replay(classic, ["--game", COMET]).frame).toEqual(replay(classic, []).frame);
  });

  it("gives the same game from files in folders, with CRLF and a byte-order mark", () => {
    const folder = copyOf(
      "comet",
      (text) => `\ufeff${text.replaceAll("\n", "\r\n").replace("./comet", "./My Parts/comet")}`,
    );
    mkdirSync(join(folder, "My Parts"));
    renameSync(join(folder, "comet.ts"), join(folder, "My Parts/comet.ts"));
    expect(replay(piloted(5000), ["--game", folder]).frame).toEqual(replay(piloted(5000), ["--game", COMET]).frame);
  });

  it("draws its looks on a board's panel", () => {
    const cwd = folderOf();
    replay(piloted(2500), ["--game", SUN, "--board", "t-display", "--png", "a.png"], cwd);
    const { width, height, data } = PNG.sync.read(readFileSync(join(cwd, "a.png")));
    const amber = data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 2] < 80);
    expect([width, height, amber.length > 30]).toEqual([240, 135, true]);
  });

  it("keeps a table for each game, whichever was flashed last, and plays the one just flashed", () => {
    const store = ["--store", join(folderOf(), "flash")];
    const images = [[], ["--game", COMET], ["--game", SUN]];
    const tables = images.map(
      (game) => replay(piloted(400_000, "set ships 2\n"), [...store, ...game]).frame.highScores,
    );
    expect(tables.map((table) => table.length)).toEqual([1, 1, 1]);
    expect(new Set(tables.map(([{ score }]) => score)).size).toBe(3);
    expect(images.map((game) => replay("100 end", [...store, ...game]).frame.highScores)).toEqual(tables);
  });

  it("refuses a recording that needs another game", () => {
    const text = "game Comet\n100 end";
    expect(replay(text, ["--game", COMET]).status).toBe(0);
    expect(replay(text, []).stderr).toMatch(
      /a.rec:1: This recording needs the game "Comet". Give its folder with --game/,
    );
    expect(replay(text, ["--game", SUN]).stderr).toMatch(/needs the game "Comet", not "sun"/);
  });

  it("names a mistake that only this recording brings out", () => {
    const text = probeGame({ update: "if (this.world.scorecard.ships === 4 && this.age === 1) this.vx = 30 << 16;" });
    const game = ["--game", folderOf({ "game.ts": text })];
    expect(replay(piloted(2000), game).status).toBe(0);
    expect(replay(piloted(2000, "set ships 4\n"), game).stderr).toMatch(
      /^rubble: .*game.ts:8: class Probe has a speed/,
    );
  });

  it("overwrites none of the game's files", () => {
    const folder = copyOf("comet");
    expect(replay("100 end", ["--game", folder, "--png", join(folder, "comet.ts")]).status).toBe(1);
    expect(readFileSync(join(folder, "comet.ts"), "utf8")).toContain("class Comet");
  });

  it.skipIf(lacks("host"))("gives the same game on XS", SLOW, () => {
    const [node, xs] = ["node", "xs"].map((engine) => replay(piloted(20_000), ["--game", SUN, "--engine", engine]));
    expect([xs.kinds, xs.frame]).toEqual([expect.arrayContaining(["sun"]), node.frame]);
  });
});

it("a game's tests tell its sounds from the library's, and its looks may have their names", () => {
  const folder = folderOf({
    "game.ts": probeGame({
      top: `look({ name: "ship", draw: () => [ring(3)] });
        export const OWN = [..."abcdefghijkl"].map((name) => sound({ name, ms: 10, peak: 1, make: (n) => tone(n, 400) }));`,
    }),
    "a.test.js": `import assert from "node:assert";
      import { FIRE, SHIP_FIRE } from "rubble";
      import { Table } from "rubble/testing";
      import { OWN } from "./game";
      const table = new Table();
      table.ship();
      table.run(2, FIRE);
      assert.deepEqual([table.heard(SHIP_FIRE), OWN.filter((it) => table.heard(it))], [true, []]);`,
  });
  expect(rubble(["test", folder])).toMatchObject({ status: 0, stdout: expect.stringContaining("memory, at its peak") });
});

describe("--game, repeated", () => {
  const both = ["--game", COMET, "--game", SUN];

  it("plays each game as it plays alone", () => {
    for (const [name, folder] of Object.entries({ comet: COMET, sun: SUN })) {
      const text = piloted(2500, `game ${name}\nset game ${name}\n`);
      const [{ frame, kinds }, alone] = [replay(text, both), replay(text, ["--game", folder])];
      expect([kinds, frame.objects]).toEqual([expect.arrayContaining([name]), alone.frame.objects]);
    }
  });

  it("takes two games whose looks and sounds have the same names", async () => {
    const other = copyOf("comet", (text) => text.replace('name: "comet",\n  title', 'name: "other",\n  title'));
    expect((await loadGames([COMET, other, COMET])).names).toEqual(["comet", "other"]);
  });

  it("refuses two folders whose games have one name", async () => {
    const copy = copyOf("comet");
    await expect(loadGames([COMET, copy])).rejects.toThrow(`${COMET} and ${copy} are both named "comet"`);
  });
});

it.skipIf(lacks("xtensa"))("bench --game meters the game, which uses no floating point", SLOW, () => {
  const cwd = folderOf({ "a.rec": piloted(3000) });
  const [own, classic] = [["--game", SUN], []].map(
    (game) =>
      JSON.parse(rubble(["bench", "a.rec", "--json", "--board", "t-display", ...game], { cwd }).stdout).scenes[0],
  );
  expect([own.floatOps, own.rules.max === classic.rules.max]).toEqual([0, false]);
});

it("flash --game builds from the game with its art baked and taken out, and the next build has none of it", async () => {
  const { env, port, calls, part } = fakeToolchain();
  const boss = packagePath("examples/boss");
  const flash = (...args) =>
    expect(rubble(["flash", "--board", "t-display", "--port", port, ...args], { env }).status).toBe(0);
  const built = (file) => readFileSync(join(calls()[0].cwd, file));
  flash("--game", boss);
  const games = await loadGames([boss]);
  const [masks, sounds] = [games.masks({ width: 240, height: 135 }), games.sounds];
  expect([part("masks").includes(masks), built("baked/sounds.bin").equals(sounds)]).toEqual([true, true]);
  const module = `${built("hal/hosts/games.js")}`;
  expect(module).toContain("Bolt = class");
  expect(module).not.toMatch(/polygon|sparks|glide|inspector|violet/);

  flash();
  expect(`${built("hal/hosts/games.js")}`).not.toContain("Bolt");
  expect(built("baked/sounds.bin").equals(readFileSync(packagePath("baked/sounds.bin")))).toBe(true);
});
