import { describe, expect, test } from "vitest";
import { buildEngine } from "../../../tools/meter/engine";
import { parseFrame } from "../../../tools/meter/frame";
import { NATIVE_MODEL, timeOf } from "../../../tools/meter/model";
import { runOnXs } from "../../../tools/meter/run";
import { statementCosts } from "../../../tools/meter/statement-cost";
import { all, lacks, SLOW } from "./tools";

const run = async (program: string, limitMs?: number) =>
  all(runOnXs(await buildEngine("xtensa"), { "program.js": program }, limitMs));

const FIT = "native.fitHeap(2000, 16384, 256);";
const counted = (body: string) => `native.run(1, () => { ${body} }, undefined); native.report("play");`;
const frames = async (program: string) => (await run(program)).map(parseFrame);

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

  test("a rectangle is charged for its area, and for the part of each further mask that falls in it", async () => {
    const [line, ms] = await run(`
      native.setProcessor(${NATIVE_MODEL.processor}); native.setDisplay(${NATIVE_MODEL.display});
      const poco = native.handle(native, 320, 240, 1024), mask = native.handle({}, 40, 40, 4);
      const oneBitMask = native.handle({}, 40, 40, 3);
      native.setTime(1000, 0);
      native.run(1, () => {
        poco.begin(100, 100, 100, 50);
        poco.fillRectangle(0, 0, 0, 320, 240);
        poco.drawGray(mask, 0, 100, 100);
        poco.drawGray(oneBitMask, 0, 190, 70);
        poco.drawGray(mask, 0, 0, 0);
        poco.end();
      }, undefined);
      const now = native.now();
      native.report("play");
      native.print(now);`);
    const frame = parseFrame(line);
    expect(frame).toMatchObject({
      rectangles: 1,
      pixels: 5000,
      furtherSends: 9,
      raster: 750 + 24 * 5000 + 650 + 10 * 100,
    });
    expect(timeOf(frame).bus).toBeCloseTo(0.22 + 5000 * 0.0004 + 9 * 0.025);
    expect(Number(ms)).toBe(1000 + Math.floor(timeOf(frame).total));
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
