import { describe, expect, test } from "vitest";
import { parseReport } from "../../../tools/meter/frames";
import { buildXs } from "../../../tools/meter/build-xs";
import { MODEL } from "../../../tools/meter/model";
import { runOnXs } from "../../../tools/meter/run";
import { all, lacks, SLOW } from "./tools";

const run = async (program: string, limitMs?: number) =>
  all(runOnXs(await buildXs("xtensa"), { "program.js": program }, limitMs));

const FIT = "native.fitHeap(2000, 16384, 256);";
const counted = (body: string) => `native.run(1, () => { ${body} }, undefined); native.report("play");`;
const frames = async (program: string) => (await run(program)).map((line) => parseReport(line).counts);

/** What each statement costs, as the mean of 100 turns of a loop less the loop. `setup` declares locals. */
async function statementCosts(setup: string, statements: string[]) {
  const loops = ["", ...statements].map((it) => counted(`${setup}; for (let turn = 0; turn < 100; turn++) { ${it}; }`));
  const [empty, ...rest] = await frames(`native.fitHeap(65536, 1 << 20, 1024); ${loops.join("")}`);
  return rest.map((it) => ({ instructions: (it.script - empty.script) / 100, floatOps: it.floatOps - empty.floatOps }));
}

describe.skipIf(lacks("xtensa"))("XS for Xtensa, in QEMU", SLOW, () => {
  test("statements cost within 15% of what they do on XS 17, the SDK's own engine", async () => {
    const onXs17 = {
      "a = a + b": 130,
      "c = a * b": 141,
      "c = p.x": 153,
      "p.x = c": 209,
      "c = list[b]": 246,
      "f()": 265,
      "k.m()": 442,
      "c = Math.imul(a, b)": 751,
      "c = { x: a, y: b }": 1180,
    };
    const setup =
      "let a = 1, b = 2, c = 0; const p = { x: 1 }, list = [1, 2, 3], k = new (class { m() {} })(); function f() {}";
    const costs = await statementCosts(setup, Object.keys(onXs17));
    Object.values(onXs17).forEach((known, row) =>
      expect(Math.abs(costs[row].instructions / known - 1)).toBeLessThan(0.15),
    );
  });

  test("soft-float calls are counted, and integer work makes none", async () => {
    const statements = ["c = a / b", "c = Math.abs(a)", "c = big * big", "c = (a * b) >> 1", "c = a % b"];
    const costs = await statementCosts("let a = 7, b = 2, big = 1 << 20, c", statements);
    expect(costs.map((it) => it.floatOps > 0)).toEqual([true, true, true, false, false]);
  });

  test("counts repeat exactly", async () => {
    const program = FIT + counted("for (let i = 0; i < 5000; i++) ({ i });");
    expect(await run(program)).toEqual(await run(program));
  });

  test("a collection is charged for the board's heap, and not for what a device keeps in ROM", async () => {
    const rom = "const rom = Array.from({ length: 3000 }, (_, i) => ({ i }));";
    const collect = FIT + counted("native.collectGarbage()");
    const [[bare], [withRom]] = [await frames(collect), await frames(rom + collect)];
    expect(bare.collections).toBe(1);
    expect(bare.collector).toBeGreaterThan(2000 * 5);
    expect(withRom.collector / bare.collector).toBeCloseTo(1, 1);
  });

  test("what was dropped as the modules loaded does not add to the board's heap", async () => {
    const load = "void Array.from({ length: 9000 }, (_, i) => ({ i }));";
    const keep = (count) => run(`${load} ${FIT} let list; for (let i = 0; i < ${count}; i++) list = { list };`);
    await keep(900);
    await expect(keep(1100)).rejects.toThrow(/out of heap/);
  });

  test("a census finds what is alive, and does not put off a collection", async () => {
    const churn = (census: string) =>
      frames(`let kept; ${FIT} for (let f = 0; f < 20; f++) { native.run(1, () => {
        for (let i = 0; i < 2; i++) kept = { kept };
        for (let i = 0; i < 100; i++) ({ i });
      }, undefined); ${census}; native.report("play"); }`);
    const [watched, unwatched] = [await churn("native.watchHeap()"), await churn("")];
    expect(watched[19].liveBytes - watched[9].liveBytes).toBe(10 * 2 * 32);
    expect(watched.map((it) => it.collections)).toEqual(unwatched.map((it) => it.collections));
    expect(watched.some((it) => it.collections > 0)).toBe(true);
  });

  test("a heap that may grow does, and says how large it is", async () => {
    const [before, after] = await frames(`let list; native.fitHeap(2000, 16384, 256, 256, 4096);
      for (const count of [0, 1100]) {
        for (let i = 0; i < count; i++) list = { list };
        native.watchHeap(); native.report("play");
      }`);
    expect(before.reservedBytes).toBe((2000 + 256) * 16 + 16384);
    expect(after.reservedBytes - before.reservedBytes).toBeCloseTo(256 * 16, -2);
  });

  test("the built-ins that keep to integers on the SDK's engine do so here", async () => {
    const statements = ["c = Math.min(a, b) + 1", "c = Math.max(a, b) + 1", "c = String.fromCharCode(65)"];
    const costs = await statementCosts("let a = 7, b = 2, c", [...statements, "c = Math.min(a, 0.5)"]);
    expect(costs.map((it) => it.floatOps > 0)).toEqual([false, false, false, true]);
    expect(await run("native.print([Math.min(3, -2, 5), Math.max(3, 9, 5), String.fromCharCode(65)])")).toEqual([
      "-2,9,A",
    ]);
  });

  test("literals cost no more than on the image: no soft float, and no copy of a string", async () => {
    const [empty, full, text] = await statementCosts("let c", ["c = []", "c = [c, 1]", `c = "${"long".repeat(50)}"`]);
    expect([empty.floatOps, full.floatOps]).toEqual([0, 0]);
    // The image runs 572 and 100 instructions for these, at 9 ns each.
    expect(empty.instructions * MODEL.instructionPs).toBeLessThan(572 * 9000);
    expect(text.instructions * MODEL.instructionPs).toBeLessThan(100 * 9000);
  });

  test("an array with a hole outlasts collections", async () => {
    // Freed text is left where the array's spare room will be, and each 5 in it reads as the kind of a string.
    const program = `${FIT} void String.fromCharCode(5).repeat(8000);
      native.collectGarbage();
      const lists = Array.from({ length: 12 }, (_, length) => Array.from({ length }, () => 0));
      for (const list of lists) list[100] = 1;
      for (let turn = 0; turn < 3; turn++) native.collectGarbage();
      native.print(lists.filter((it) => it[100] === 1).length);`;
    // QEMU reads any address without complaint, so only the host's engine would crash.
    expect(await all(runOnXs(await buildXs("host"), { "program.js": program }))).toEqual(["12"]);
  });

  test.each([
    ["throws", "function crash() { null.x } crash()", /TypeError[^]*crash/],
    ["fills the board's heap", `${FIT} for (let list; ; ) list = { list };`, /out of heap/],
    ["fills the board's stack", `${FIT} (function deeper(n) { if (n) deeper(n - 1); })(100);`, /out of stack/],
  ])("a program that %s fails with the cause", async (_, program, cause) => {
    await expect(run(program)).rejects.toThrow(cause);
  });

  test("a program that hangs is ended", async () => {
    await expect(run("for (;;);", 500)).rejects.toThrow(/hung/);
  });
});
