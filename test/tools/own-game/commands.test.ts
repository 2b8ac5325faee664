import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, it, vi } from "vitest";
import { MemoryStore } from "../../../hal/hosts/memory-store";
import { replayLines } from "../../../hal/hosts/virtual/replay";
import { loadBoard } from "../../../tools/board/load";
import { bench } from "../../../tools/commands/bench";
import { flash } from "../../../tools/commands/flash";
import { loadRecording, replay as replayCommand } from "../../../tools/commands/replay";
import { sim } from "../../../tools/commands/sim";
import { loadCheckedGames, loadGames } from "../../../tools/own-game/load";
import { packagePath } from "../../../tools/paths";
import { folderOf, rubble } from "../../support/boards";
import { fakeToolchain } from "../../support/fake-idf";
import { lacks, SLOW } from "../meter/tools";
import { copyOf, piloted, probeGame, runTestsIn } from "./support";

const COMET = packagePath("examples/comet");
const SUN = packagePath("examples/sun");

function replay(text, args, cwd = folderOf()) {
  const recording = join(folderOf({ "a.rec": text }), "a.rec");
  const { stdout, stderr, status } = rubble(["replay", recording, ...args], { cwd });
  const frame = stdout ? JSON.parse(stdout) : undefined;
  return { frame, kinds: frame?.objects.map(({ kind }) => kind), stderr, status };
}

/** The last frame of a recording, played in this process and without the checks. */
async function lastFrame(text, folders, store = new MemoryStore(), board?) {
  const games = folders.length > 0 ? await loadGames(folders) : undefined;
  const recording = await loadRecording(join(folderOf({ "a.rec": text }), "a.rec"), board, games);
  const [line] = replayLines(recording, { store, catalogue: games?.catalogue, trace: false });
  return JSON.parse(line);
}

it.each([
  ["replay", (game) => replayCommand("a.rec", { game, engine: "xs" })],
  ["bench", (game) => bench([], { game })],
  ["sim", (game) => sim({ game, port: 0, open: false })],
  ["flash", (game) => flash({ game, board: "cyd", image: join(folderOf(), "a.bin") })],
])("%s names a mistake before it does anything else", async (_, command) => {
  await expect(command([folderOf({ "game.ts": probeGame({ radius: "70 << 16" }) })])).rejects.toThrow(
    "game.ts:8: class Probe has a radius of 70 units.",
  );
});

describe("replay --game", () => {
  it("plays the game unless the operator chooses another", async () => {
    expect((await lastFrame(piloted(2500), [COMET])).objects.map(({ kind }) => kind)).toContain("comet");
    const classic = piloted(2500, "set game classic\n");
    expect(await lastFrame(classic, [COMET])).toEqual(await lastFrame(classic, []));
  });

  it("gives the same game from files in folders, with CRLF and a byte-order mark", async () => {
    const folder = copyOf(
      "comet",
      (text) => `\ufeff${text.replaceAll("\n", "\r\n").replace("./comet", "./My Parts/comet")}`,
    );
    mkdirSync(join(folder, "My Parts"));
    renameSync(join(folder, "comet.ts"), join(folder, "My Parts/comet.ts"));
    expect(await lastFrame(piloted(5000), [folder])).toEqual(await lastFrame(piloted(5000), [COMET]));
  });

  it("draws its looks on a board's panel", () => {
    const cwd = folderOf();
    replay(piloted(2500), ["--game", SUN, "--board", "t-display", "--png", "a.png"], cwd);
    const { width, height, data } = PNG.sync.read(readFileSync(join(cwd, "a.png")));
    const amber = data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 2] < 80);
    expect([width, height, amber.length > 30]).toEqual([240, 135, true]);
  });

  it("keeps a table for each game, whichever was flashed last, and plays the one just flashed", async () => {
    const store = new MemoryStore();
    const tablesAfter = async (text) => {
      const tables = [];
      for (const games of [[], [COMET], [SUN]]) tables.push((await lastFrame(text, games, store)).highScores);
      return tables;
    };
    const tables = await tablesAfter(piloted(400_000, "set ships 2\n"));
    expect(tables.map((table) => table.length)).toEqual([1, 1, 1]);
    expect(new Set(tables.map(([{ score }]) => score)).size).toBe(3);
    expect(await tablesAfter("100 end")).toEqual(tables);
  });

  it("refuses a recording that needs another game", async () => {
    const play = (games) => lastFrame("game Comet\n100 end", games);
    await play([COMET]);
    await expect(play([])).rejects.toThrow(/a.rec:1: This recording needs the game "Comet". Give its folder with/);
    await expect(play([SUN])).rejects.toThrow(/needs the game "Comet", not "sun"/);
  });

  it("names a mistake that only this recording brings out", async () => {
    const text = probeGame({ update: "if (this.world.scorecard.ships === 4 && this.age === 1) this.vx = 30 << 16;" });
    const folder = folderOf({ "game.ts": text, "a.rec": piloted(2000, "set ships 4\n") });
    await loadCheckedGames([folder]);
    const replayed = replayCommand(join(folder, "a.rec"), { game: [folder], engine: "node" });
    await expect(replayed).rejects.toThrow("game.ts:8: class Probe has a speed");
  });

  it("overwrites none of the game's files", async () => {
    const folder = folderOf({ "game.ts": probeGame({}), "a.rec": "100 end" });
    const options = { game: [folder], engine: "node", png: join(folder, "game.ts") };
    await expect(replayCommand(join(folder, "a.rec"), options)).rejects.toThrow("--png");
    expect(readFileSync(options.png, "utf8")).toContain("class Probe");
  });

  it.skipIf(lacks("host"))("gives the same game on XS", SLOW, async () => {
    const xs = replay(piloted(20_000), ["--game", SUN, "--board", "t-display", "--engine", "xs"]);
    const onNode = await lastFrame(piloted(20_000), [SUN], undefined, loadBoard("t-display").board);
    expect([xs.kinds, xs.frame]).toEqual([expect.arrayContaining(["sun"]), onNode]);
  });
});

it("a game's tests tell its sounds from the library's, and its looks may have their names", async () => {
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
  await loadCheckedGames([folder]);
  expect(await runTestsIn(folder)).toMatchObject({ status: 0 });
});

describe("--game, repeated", () => {
  it.each(Object.entries({ comet: COMET, sun: SUN }))("plays %s as it plays alone", async (name, folder) => {
    const text = piloted(2500, `game ${name}\nset game ${name}\n`);
    const { objects } = await lastFrame(text, [COMET, SUN]);
    expect(objects).toContainEqual(expect.objectContaining({ kind: name }));
    expect(objects).toEqual((await lastFrame(text, [folder])).objects);
  });

  it("takes two games whose looks and sounds have the same names", async () => {
    const other = copyOf("comet", (text) => text.replace('name: "comet",\n  title', 'name: "other",\n  title'));
    expect((await loadGames([COMET, other, COMET])).names).toEqual(["comet", "other"]);
  });

  it("refuses two folders whose games have one name", async () => {
    const copy = copyOf("comet");
    await expect(loadGames([COMET, copy])).rejects.toThrow(
      /game.ts:\d+: the game "comet" is wrong: another game has that name/,
    );
  });
});

describe.skipIf(lacks("xtensa"))("bench --game", SLOW, () => {
  it("meters the game, which uses no floating point", () => {
    const args = ["bench", "a.rec", "--json", "--board", "t-display", "--game", SUN, "--profile", "36-90"];
    const [{ functions }] = JSON.parse(rubble(args, { cwd: folderOf({ "a.rec": piloted(1500) }) }).stdout).profiles;
    expect(functions).toContainEqual(expect.objectContaining({ name: "Sun.update" }));
    expect(functions.filter((it) => it.floatOps > 0)).toEqual([]);
  });

  it("says so when the pilot was to play a game that has no demo", async () => {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    const folder = folderOf({ "game.ts": probeGame({ options: "demo: false" }), "a.rec": piloted(1000) });
    await bench([join(folder, "a.rec")], { game: [folder] });
    expect(log.mock.lastCall[0]).toMatch(/An idle game was metered in .*a.rec[^]*\nIt holds 60 fps: .*$/);
    expect(process.exitCode).toBeUndefined();
  });
});

it("flash --game builds from the game with its art baked and taken out, and the next build has none of it", async () => {
  const { env, port, calls, part } = fakeToolchain();
  const run = (...args) =>
    expect(rubble(["flash", "--board", "t-display", "--port", port, ...args], { env }).status).toBe(0);
  const built = (file) => readFileSync(join(calls()[0].cwd, file));
  run("--game", SUN);
  const games = await loadGames([SUN]);
  const [masks, sounds] = [games.masks({ width: 240, height: 135 }), games.sounds];
  expect([part("masks").includes(masks), built("baked/sounds.bin").equals(sounds)]).toEqual([true, true]);
  const module = `${built("hal/hosts/games.js")}`;
  expect(module).toContain("Sun");
  expect(module).not.toMatch(/polar|\bring\b|inspector|amber/);

  run();
  expect(`${built("hal/hosts/games.js")}`).not.toContain("Sun");
  expect(built("baked/sounds.bin").equals(readFileSync(packagePath("baked/sounds.bin")))).toBe(true);
});
