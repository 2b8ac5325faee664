import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { runChecks } from "../../../tools/own-game/checks/checker";
import { loadCheckedGames, loadGames } from "../../../tools/own-game/load";
import { mistakesOf } from "../../../tools/own-game/mistake";
import { packagePath } from "../../../tools/paths";
import { folderOf } from "../../support/boards";
import { linesWith, probeGame } from "./support";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "My #1 gäme %20 ")));
const entry = join(folder, "game.ts");
const loadGame = (folder) => loadGames([folder]);
const loadCheckedGame = (folder) => loadCheckedGames([folder]);
afterAll(() => rmSync(folder, { recursive: true }));

async function check(text) {
  writeFileSync(entry, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  return mistakesOf(runChecks([entry], { width: 320, height: 240 }));
}

describe("a mistake is named with its place and its cure", () => {
  // Each is at the line that has HERE, or else at its class.
  it.each([
    ["a type error", { update: 'this.vx = "fast"; // HERE' }, /not assignable.*Give it a value of the type/],
    ["a look that was never declared", { update: "this.look = LOOKS.pose(0); // HERE" }, /Cannot find name 'LOOKS'/],
    ["a name from a browser", { update: 'console.log("hi"); // HERE' }, /'console'. A board does not have it/],
    [
      "a pose past the end",
      { update: "this.look = LOOK.pose(2); // HERE" },
      /"probe" has no pose 2. Use a pose from 0 to 1/,
    ],
    ["a look past the end", { update: "this.look = LOOK.first + 2;" }, /class Probe has a look that does not exist/],
    ["a bare number for a look", { look: "3 /* HERE */" }, /3 is no look/],
    ["a look kept from load time", { top: "const FIRST = LOOK.pose(0);", look: "FIRST" }, /not at the top level/],
    [
      "a sound that does not exist",
      { top: "const SOUNDS: rubble.Sound[] = [];", update: "this.world.cues.play(SOUNDS[0]); // HERE" },
      /There is no sound undefined. Play one that sound/,
    ],
    [
      "a look declared in a frame",
      { update: 'this.look = look({ name: "late", draw: () => [ring(3)] }).first; // HERE' },
      /"late" is declared too late/,
    ],
    [
      "a radius that is too large",
      { radius: "65 << 16" },
      /radius of 65 units. Make it from units\(1\) to units\(64\)/,
    ],
    ["a radius without units", { radius: "12" }, /radius of 12, which is under one unit/],
    ["a speed that grows too high", { update: "this.vy -= 512;" }, /speed of 1201 .* within perSecond\(1200\)/],
    [
      "a speed in a late wave",
      { classic: true, update: "if (this.world.scorecard.wave === 9) this.vx = 21 << 16;" },
      /class Probe has a speed of 1260/,
    ],
    [
      "a fraction in a position",
      { top: "const STEPS = [1, 2].map((it) => it / 4);", update: "this.x += STEPS[0];" },
      /class Probe has the position 4096.25, 0. Keep it whole/,
    ],
    [
      "a position far off the field",
      {
        top: "class Sign extends Body {} // HERE",
        update: "if (this.age === 1) transaction.add(new Sign(0, 9000 << 16, 0, LOOK.first));",
      },
      /far off a field of 1024 by 768/,
    ],
    [
      "a solid that would fly in from beyond a wall",
      { options: "walls: true", update: "if (this.age === 1) [this.x, this.vx] = [1300 << 16, -4096];" },
      /class Probe is at 1300, 0, beyond a wall of a field of 1024 by 768 units/,
    ],
    ["Math.random by another name", { top: "const { random } = Math; // HERE" }, /no Math.random.*Use world.random/],
    [
      "Math by another name",
      { top: "const M = globalThis.Math;", update: "this.vy = M.random() | 0; // HERE" },
      /no Math.random/,
    ],
    ["the date at the top level", { top: "const DAY = new Date().getDay(); // HERE" }, /has no Date/],
    ["a number past 31 bits", { members: "area = RADIUS * RADIUS;" }, /has 618475290624 in "area"/],
    [
      "a steady body that turns",
      { kinds: "STEADY", update: "if (this.age === 100) this.vy = 4096;" },
      /class Probe is STEADY, but its velocity changed. Take STEADY out/,
    ],
    ["a steady body that spins", { kinds: "STEADY", update: "this.look = LOOK.pose(this.age & 1);" }, /look changed/],
    ["a steady body that jumps", { kinds: "STEADY", update: "if (this.age === 9) this.y += 99;" }, /position changed/],
    [
      "state at module level that is changed through another name",
      { top: "const SEEN = new Set<number>(); // HERE", members: "seen = SEEN;", update: "this.seen.add(1);" },
      /"SEEN" is state at module level.*Keep it in a field/,
    ],
    [
      "an object made at module level",
      { top: "class Spark extends Thing {}\nconst SPARK = new Spark(); // HERE", update: "transaction.add(SPARK);" },
      /"SPARK" is state at module level/,
    ],
    [
      "objects that never leave",
      { update: "if (this.age % 50 === 0) transaction.add(new Probe(this.world));" },
      /do not fit in memory/,
    ],
    [
      "objects that breed at birth",
      { update: "transaction.add(new Probe(this.world));" },
      /over 200 times in one tick/,
    ],
    ["a loop that never ends", { update: "while (this.age > 5) this.vy = 0; // HERE" }, /one tick too long/],
    ["an exception", { update: "[this][1].vx = 0; // HERE" }, /TypeError: Cannot set properties of undefined/],
    ["a thrown string", { update: 'throw "stuck"; // HERE' }, /This throws "stuck"/],
    [
      "a label of no colour",
      { update: 'transaction.add(new rubble.Label(0, 0, "HI", { colour: "#red" })); // HERE' },
      /class Label has the colour "#red"/,
    ],
    [
      "art in a frame",
      { update: "this.vy = polar(1, 0)[1] | 0; // HERE" },
      /"rubble\/art", which a board does not have/,
    ],
  ])("%s", async (_, parts, expected) => {
    const text = probeGame(parts);
    const [line] = [...linesWith(text, "HERE"), ...linesWith(text, "class Probe")];
    expect(await check(text)).toEqual([{ file: entry, line, text: expect.stringMatching(expected) }]);
  });

  /** Each statement is on a line of its own, in a method that the trial never calls. */
  async function expectEach(top, cases) {
    const text = probeGame({ top, members: `unreached(n: number): void {\n${cases.map(([it]) => it).join("\n")}\n}` });
    const found = (await check(text)).map(({ line, text: words }) => [text.split("\n")[line - 1], words]);
    expect(found).toEqual(cases.map(([statement, words]) => [statement, expect.stringContaining(words)]));
  }

  it("floating point in a frame, even one that the trial never reaches", () =>
    expectEach("const DRAG = 0.9; const HALF = 60 / 2; const TUNE = { lives: 3, grip: DRAG * 2 };", [
      ["n = (n / 2) | 0;", '"/" is floating point in a frame of Probe. Use divide()'],
      ["n **= 2;", "Multiply"],
      ["n = Math.sin(n);", "Math.sin is floating point in a frame of Probe. Use sine()."],
      ["n = Math.random();", "Use world.random"],
      ["n = Date.now();", "Use this.age"],
      ["n = Math.round(n * 0.5);", "0.5 is floating point in a frame of Probe. Make it a ratio()"],
      ["n = (n * DRAG) | 0;", "DRAG is floating point"],
      ["n += HALF;", "HALF is floating point"],
      ["n = TUNE.lives * TUNE.grip;", "grip is floating point"],
      ["n = -n;", "Write 0 - n."],
      ["n = units(n);", "units() is floating point in a frame of Probe. Work it out once"],
      ["n = rubble.seconds(2);", "seconds() is floating point"],
    ]));

  it("state at module level, even where the trial never changes it", () =>
    expectEach(
      "let hits = 0; const TALLY = { of: [0] }; const TABLE = new Int8Array(4); class Count { static n = 0; }",
      [
        ["hits++;", '"hits" is state at module level'],
        ["TALLY.of[0] += n;", '"TALLY"'],
        ["TALLY.of.push(n);", '"TALLY"'],
        ["TABLE.fill(n);", '"TABLE"'],
        ["Count.n = n;", '"Count"'],
      ],
    ));

  it("floating point in a function that a handler calls", async () => {
    const top = "const half = (n: number) => n / 2; // HERE\nconst SHORT = half(8);\nconst outer = () => half(SHORT);";
    const text = probeGame({ top, members: "static watch = meets(SHIP, () => outer());" });
    expect((await check(text)).map(({ line }) => line)).toEqual(linesWith(text, "HERE"));
  });
});

describe("what stops a game from loading is named", () => {
  const sound = (options) => ({
    top: `sound({ name: "din", ms: 100, make: (n) => tone(n, 400), ${options} }); // HERE`,
  });
  it.each([
    ["bad syntax", probeGame({ update: "if (; // HERE" }), /expected/i],
    ["a missing file", probeGame({ top: 'import "./nowhere"; // HERE' }), /nowhere/],
    ["a module of Node's", probeGame({ top: 'import "node:fs"; // HERE' }), /A board has no "node:fs"/],
    ["a name that is taken", probeGame({ top: 'look({ name: "probe", draw: () => [] }); // HERE' }), /two looks named/],
    ["a bad point", probeGame({ top: 'look({ name: "a", draw: () => [polygon("1;2")] }); // HERE' }), /not a point/],
    ["a huge look", probeGame({ top: 'look({ name: "a", draw: () => [ring(200)] }); // HERE' }), /Keep within 96/],
    [
      "a wrong colour, on a look that has the name of a kind",
      probeGame({
        top: 'rubble.kind("a");\nlook({\n  name: "a",\n  colour: "#red", // HERE\n  draw: () => [ring(9)],\n});',
      }),
      /its colour is "#red"/,
    ],
    ["a thrown string", probeGame({ top: 'if (RADIUS) throw "no levels"; // HERE' }), /throws "no levels"/],
    ["a loop that never ends", probeGame({ top: "for (;;); // HERE" }), /This loop does not end/],
    ["a wait", probeGame({ top: "await new Promise(() => {}); // HERE" }), /await/],
    ["a sound that would clip", probeGame(sound("peak: 90")), /would clip/],
    [
      "a built-in game's name",
      probeGame({}).replace(/name: "probe", title.*/, 'name: "deluxe", title: "D", quarter: Probing }); // HERE'),
      /Rename yours/,
    ],
    ["no default export", "export const nothing = 0;", /End it with export default game/],
  ])("%s", async (_, text, expected) => {
    writeFileSync(entry, text);
    const [first] = await mistakesOf(loadGame(folder));
    expect([first.file, first.line, first.text]).toEqual([
      entry,
      linesWith(text, "HERE")[0],
      expect.stringMatching(expected),
    ]);
  });

  it("a default export that is no game", async () => {
    await expect(loadGame(folderOf({ "game.ts": "export default 5;" }))).rejects.toThrow(/game.ts: It exports no game/);
  });

  it("a folder with no game", async () => {
    await expect(loadGame(folderOf())).rejects.toThrow(/holds no game.ts. "rubble new DIR" starts a game/);
    await expect(loadGame(join(folder, "nowhere"))).rejects.toThrow(/there is no folder/);
    await expect(loadGame(packagePath("src/kit"))).rejects.toThrow(/among Rubble's own sources/);
  });
});

describe("there is no false alarm", () => {
  it("at floating point or writes as files load, or in art", async () => {
    const top = `
      const third = (n: number) => Math.round(n / 3);
      const STEPS = Array.from({ length: 4 }, (_, i) => units(third(i) * 0.5));
      class Tune { speed = perSecond(1 / 3); constructor(readonly turn = degrees(0.5)) {} }
      const TUNE = new Tune();
      let total = 0;
      for (const step of STEPS) total += step;
      const shapes = { star: (size: number) => ring(size * Math.SQRT2) };
      function pulse(size: number) { return (pose: number) => [shapes.star(size / (pose + 1))]; }
      const draw = pulse(20);
      look({ name: "pulse", draw });
      look({ name: "fuzz", draw: () => [ring(9 + Math.random() + (Date.now() & 1))] });
      sound({ name: "hum", ms: 100, make(length) { return tone(length, (at) => 300 + at / 2); } });`;
    const update = "const own = { n: total }; own.n++; this.vx = Math.min(-RADIUS, STEPS[3], TUNE.speed, -1) >> 4;";
    expect(await check(probeGame({ top, update }))).toEqual([]);
  });

  it("at a solid that leaves for a wall from just beyond it", async () => {
    const update = "if (this.age === 1) [this.x, this.vx] = [-20 << 16, -4096];";
    expect(await check(probeGame({ options: "walls: true", update }))).toEqual([]);
  });

  it("at a steady body that is pushed", async () => {
    const update = "if (this.age === 5) transaction.push(this, 0, 4096);";
    expect(await check(probeGame({ kinds: "STEADY", update }))).toEqual([]);
  });

  it.each(["deluxe", "rivals"])("at %s, copied as a game of one's own", async (name) => {
    const own = (text) =>
      text
        .replaceAll('"../../library"', '"rubble"')
        .replace('"../../kit/art"', '"rubble/art"')
        .replace(`name: "${name}"`, 'name: "mine"');
    const read = (file) => own(readFileSync(packagePath("src/games", name, file), "utf8"));
    const files = readdirSync(packagePath("src/games", name));
    const games = await loadCheckedGame(
      folderOf({
        ...Object.fromEntries(files.map((it) => [it, read(it)])),
        "game.ts": `export { ${name.toUpperCase()} as default } from "./${name}";`,
      }),
    );
    expect([games.names, games.files.map((it) => basename(it)).sort()]).toEqual([["mine"], files.sort()]);
  });
});

it("a pass is remembered only until a file changes, even one that holds nothing but types", async () => {
  const top = 'import type { Speed } from "./types";\nconst SPEED: Speed = 1;';
  const own = folderOf({ "game.ts": probeGame({ top }), "types.ts": "export type Speed = number;" });
  await loadCheckedGame(own);
  writeFileSync(join(own, "types.ts"), "export type Speed = string;");
  await expect(loadCheckedGame(own)).rejects.toThrow(/game.ts:8: Type 'number' is not assignable/);
  await expect(loadCheckedGame(own)).rejects.toThrow(/game.ts:8/);
});
