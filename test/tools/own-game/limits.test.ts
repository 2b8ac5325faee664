import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { creation } from "../../../hal/hosts/moddable/manifest.json";
import { runChecks } from "../../../tools/own-game/checks/checker";
import { mistakesOf } from "../../../tools/own-game/mistake";
import { linesWith, probeGame } from "./support";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "limits-")));
const entry = join(folder, "game.ts");
afterAll(() => rmSync(folder, { recursive: true }));

function check(parts, panel = { width: 320, height: 240 }) {
  const text = probeGame(parts);
  writeFileSync(entry, text);
  return { text, checked: runChecks([entry], panel) };
}

const once = (statement) => `if (this.age === 90) { ${statement} }`;
const crowd = (count) => ({
  top: "class Mote extends Solid { constructor() { super(0, 0, 4096, 0, RADIUS, LOOK.pose(0)); } } // HERE",
  update: `if (this.age <= ${count}) transaction.add(new Mote());`,
});
const sums = (count, when = once) => ({
  members: `total = 0;\nadd(): void { for (let i = 0; i < ${count}; i++) this.total = (this.total + i) & 255; } // HERE`,
  update: when("this.add();"),
});
const ringLooks = (poses) => ({
  top: `look({ name: "wide", poses: ${poses}, headings: 32, draw: (pose) => [ring(90 - pose)] }); // HERE`,
});

describe("what a board could not run is refused, at its line", () => {
  it.each([
    [
      "a crowd",
      crowd(150),
      /class Mote has \d+ in the mix at once, which do not fit in memory: .* more than the \d+ KB that a board has.*alternates: false/,
    ],
    [
      "a list that grows",
      { members: "path: { x: number }[] = []; // HERE", update: "this.path.push({ x: this.x });" },
      /Probe.path holds an array of over 512 elements.*If it grows without end/,
    ],
    [
      "a list that would take minutes to fill the memory",
      {
        members: "log = new Map<number, number>(); // HERE",
        update: "if (this.age % 40 === 0) this.log.set(this.age, 0);",
      },
      /Probe.log holds .* [3-9]\d\d s into a game/,
    ],
    [
      "a private field",
      { members: "#seen: number[] = []; // HERE", update: "this.#seen.push(0);" },
      /Probe.#seen holds/,
    ],
    [
      "a private field whose name a subclass uses too",
      {
        top: "class Log { #all: number[] = []; note() { this.#all.push(0); } } class Diary extends Log { #all = 0; }",
        members: "diary = new Diary(); // HERE",
        update: "if (this.age % 8 === 0) this.diary.note();",
      },
      /Probe.diary holds/,
    ],
    [
      "a list that only a function keeps",
      {
        members: "note = this.noter(); // HERE\nnoter() { const notes: number[] = []; return () => notes.push(0); }",
        update: "this.note();",
      },
      /Probe.note holds/,
    ],
    [
      "a list that is there only for a moment",
      { members: "size(): number { return new Int32Array(50_000).length; } // HERE", update: once("this.size();") },
      /Probe.size makes a list of 19\d KB/,
    ],
    [
      "too many long lines",
      {
        top: "const END = units(1000); class Rule extends rubble.Scenery {} // HERE",
        update: "if (this.age < 20) transaction.add(new Rule([0, 0, END, 0]));",
      },
      /class Rule has most of the game's \d+ sprites, and a panel shows only 224/,
    ],
    [
      "more labels than a panel shows",
      {
        top: "class Sign extends rubble.Label {} // HERE",
        update: 'if (this.age < 140) transaction.add(new Sign(0, 0, "A"));',
        options: "alternates: false",
      },
      /class Sign has most of the game's 129 labels, and a panel shows only 128/,
    ],
    [
      "a long list spread into a call",
      {
        members: "cells = new Uint8Array(600);\nmost() { return Math.max(...this.cells); } // HERE",
        update: "this.most();",
      },
      /with 600 arguments/,
    ],
    ["a long tick", sums(200_000), /Probe.add makes one tick too long for a board: over the limit of 500 ms/],
    ["slow ticks", sums(15_000, (it) => it), /Probe.add is too slow for a board: .* about \d+ ms/],
    [
      "a long tick in JavaScript's own methods",
      {
        members:
          "cells = new Uint8Array(900);\nseek() { for (let i = 0; i < 900; i++) this.cells.indexOf(1); } // HERE",
        update: once("this.seek();"),
      },
      /Probe.seek makes one tick too long/,
    ],
    [
      "a long array that is filled",
      { members: "cells = Array.from({ length: 500 }, () => 0); // HERE" },
      /array of 500 and then sets each element/,
    ],
    [
      "JSON of a constant, through a field",
      { top: "const PLAN = { n: 1 };", members: "plans = [PLAN];", update: "JSON.stringify(this.plans); // HERE" },
      /cannot give JSON.stringify anything that was made at the top level/,
    ],
    [
      "JSON of a constant, where no trial goes",
      { top: "const PLAN = { n: 1 };", members: "copy() { return JSON.stringify(PLAN); } // HERE" },
      /write { ...original }/,
    ],
    ["a constant as a weak key", { top: "const KEY = {};", update: "new WeakSet().add(KEY); // HERE" }, /weak key/],
    [
      "a pattern that keeps its place",
      { top: "const AS = /a/g;", update: '"ab".replace(AS, ""); // HERE' },
      /lastIndex/,
    ],
    ["a generator at the top level", { top: "const STEPS = (function* () {})(); // HERE" }, /"STEPS" is state/],
    ["a method that is replaced", { update: "this.catchUp = () => {}; // HERE" }, /"catchUp" is inherited from ROM/],
    ["an error that is renamed", { update: 'new Error().name = "Mine"; // HERE' }, /"name" is inherited/],
    ["a promise", { members: "async later() {} // HERE" }, /use a DeferredAction/],
    [
      "a name that is only declared",
      { top: "declare const process: any;", update: "process.pid; // HERE" },
      /"process"/,
    ],
    [
      "sounds that are too long",
      { top: 'for (const name of "abcdefghijkl") sound({ name, ms: 5000, make: (n) => tone(n, 400) }); // HERE' },
      /flash: the sounds take 1,875 KB .* room for [\d,]+ KB. Shorten the longest, such as the sound "a"/,
    ],
    [
      "a table that is too large",
      { top: "const BIG = new Int32Array(500_000); // HERE", update: "BIG[0];" },
      /tables 1,9\d\d KB/,
    ],
  ])("%s", async (_, parts, expected) => {
    const { text, checked } = check(parts);
    const [line] = linesWith(text, "HERE");
    expect(await mistakesOf(checked)).toEqual([{ file: entry, line, text: expect.stringMatching(expected) }]);
  });

  it("looks that fit a small panel's flash, and not a large one's", async () => {
    await check(ringLooks(24)).checked;
    const [{ text }] = await mistakesOf(check(ringLooks(24), { width: 480, height: 320 }).checked);
    expect(text).toMatch(/on a panel of 480 x 320 .* The look "wide" takes [\d,]+ KB/);
  });
});

// Each `most` left the real image 11 KB or more, on an emulated ESP32 with its menu open. Measure again if a heap changes.
it.each([
  ["steer", "", "override update() { this.vy = this.age & 32; }", 135, 150],
  ["drift", "STEADY", "", 155, 190],
])("with one mix, enough bodies that %s fit, and no more than a board holds", async (_, kinds, update, least, most) => {
  expect(creation).toMatchObject({ heap: { initial: 5632 }, chunk: { initial: 14336 } });
  const { checked } = check({
    top: `class Mote extends Solid {
      static override nature = new Nature<Mote>([SOLID, ${kinds}], touches(SHIP, () => {})); ${update} }`,
    update: "transaction.add(new Mote(0, 0, 4096, 0, RADIUS, LOOK.pose(0)));",
    options: "alternates: false",
  });
  const [{ text }] = await mistakesOf(checked);
  const fit = /has (\d+) in the mix at once, which do not fit.*remove old ones.$/.exec(text)[1] - 1;
  expect([fit >= least, fit <= most], text).toEqual([true, true]);
});

// Each depth is where the real image overflowed a stack, on an emulated ESP32. Measure again if a stack changes.
it.each([
  ["plain calls", 57, "down(): void { if (this.left-- > 0) this.down(); }"],
  ["forEach", 20, "down(): void { if (this.left-- > 0) [1].forEach(this.down, this); }"],
  ["sort", 15, "down(): number { if (this.left-- > 0) [1, 2].sort(() => this.down()); return 0; }"],
  ["generators", 18, "down() { [...this.walk()]; } *walk(): Generator { if (this.left-- > 0) yield* this.walk(); }"],
])("recursion by %s is refused a fifth short of a board's limit, and passes at half", async (_, overflow, method) => {
  expect(creation).toMatchObject({ stack: 512, nativeStack: 16384 });
  const dive = (depth) => check({ members: `left = ${Math.round(depth)}; ${method} // HERE`, update: "this.down();" });
  await dive(0.5 * overflow).checked;
  const { text, checked } = dive(0.8 * overflow);
  const words = expect.stringMatching(/goes too deep for a board: \d+ calls down, it is past the stack's \d+ slots/);
  expect(await mistakesOf(checked)).toEqual([{ file: entry, line: linesWith(text, "HERE")[0], text: words }]);
});

it.each([
  ["a smaller crowd", crowd(60)],
  [
    "a list that stops growing",
    { members: "path = [0];", update: "if (this.age % 25 === 0 && this.path.length < 500) this.path.push(0);" },
  ],
  ["a large table at the top level", { top: "const BIG = new Array(9000).fill(1);", members: "table = BIG;" }],
  ["a gap in a list", { members: "cells = [0];", update: "this.cells[9] = 1;" }],
  ["a long array that fill() fills", { members: "cells = new Array(500).fill(0);" }],
  ["one slow tick", sums(20_000)],
  ["JSON of its own state", { update: "JSON.parse(JSON.stringify({ x: this.x }));" }],
  [
    "any form of JavaScript",
    {
      top: `function* count(n: number) { for (let i = 0; i < n; i++) yield i; }
        function* twice() { yield* count(2); for (const i of [...count(2)]) yield i; }
        class Base { #n = 0; static #made = 1; get n() { return this.#n + Base.#made; } push(..._all: number[]) {} }
        class Sub extends Base { parts?: number[][]; push() { super.push(...count(2)); } }`,
      update: `outer: for (const i of count(3)) switch (i) { case 0: continue outer; default: break outer; }
        let first, rest, n = 2; [first, ...rest] = [1, 2]; [rest[0], first] = [first, rest[0]];
        do n--; while (n > 0);
        if (n) n++; else if (first) try { throw "caught"; } catch (it) { if (it !== "caught") throw it; }
        const sub = new Sub(); sub.push(); sub.parts?.[0].slice().push(sub.n); sub.parts?.map((it) => ({ it }));
        for (const _ of twice()) break;`,
    },
  ],
])("%s passes", async (_, parts) => {
  const { usage } = await check(parts).checked;
  expect(usage.games[0].memory.used).toBeGreaterThan(0);
});
