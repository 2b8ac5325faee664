import { describe, expect, test } from "vitest";
import { parseReport } from "../../../tools/meter/frames";
import { buildXs } from "../../../tools/meter/build-xs";
import { MODEL } from "../../../tools/meter/model";
import { runOnXs } from "../../../tools/meter/run";
import { all, lacks, SLOW } from "./tools";

/** Nothing takes any time but what a test names. */
const FREE = {
  ...Object.fromEntries(Object.keys(MODEL).map((name) => [name, 0])),
  slowerPpm: 0,
  hasWidePixels: 0,
  millisecondNs: 1e6,
  messages: 4,
};

async function run(model: object, first: string, second = "") {
  const files = {
    "program.js": `native.setModel(${JSON.stringify({ ...FREE, wirePixelNs: 400, ...model })}); ${first}`,
    "worker.js": `${second}; native.wait();`,
  };
  return all(runOnXs(await buildXs("xtensa"), files));
}

describe.skipIf(lacks("xtensa"))("the two cores", SLOW, () => {
  test("work at once, and a message waits for a core that is busy", async () => {
    const first = `native.startWorker();
      for (const ms of [10, 12, 30]) { native.wait(ms); native.post(ms); }
      native.wait(100);`;
    const second = "for (;;) { native.print([native.wait(), native.now()]); native.spend(5e6); }";
    expect(await run({}, first, second)).toEqual(["10,10", "12,15", "30,30"]);
  });

  test("see a change to shared memory when it is made, and no sooner", async () => {
    const first = `const memory = new SharedArrayBuffer(4);
      native.startWorker(); native.post(memory); native.spend(7.5e6); new Int32Array(memory)[0] = 1; native.wait(100);`;
    const second = `const word = new Int32Array(native.wait());
      while (!word[0]) native.spend(1e6);
      native.print(native.now())`;
    expect(await run({}, first, second)).toEqual(["8"]);
  });

  test("charge nothing for a collection that a message makes XS skip", async () => {
    const first = "native.startWorker(); native.post(Array.from({ length: 400 }, (_, i) => ({ i }))); native.wait(9);";
    const second = 'native.fitHeap(600, 16384, 256, 128, 1024); native.wait(); native.report("unpacked")';
    const [line] = await run({}, first, second);
    expect(parseReport(line).counts).toMatchObject({ collections: 0, script: 0 });
  });

  test("end the program when their heaps together outgrow the board's RAM", async () => {
    const grow = (objects: number) => `let list; native.fitHeap(1000, 4096, 256, 256, 1024);
      for (let i = 0; i < ${objects}; i++) list = { list };`;
    const first = `native.startWorker(); ${grow(1000)} native.wait(5); native.watchHeap();`;
    expect(await run({ ramForHeaps: 90_000 }, first, grow(0))).toEqual([]);
    await expect(run({ ramForHeaps: 90_000 }, first, grow(1500))).rejects.toThrow("ran out of memory");
  });

  test("wait for room to post", async () => {
    const first = "native.startWorker(); for (let i = 0; i < 5; i++) { native.post(i); native.print(native.now()); }";
    expect(await run({}, first, "native.spend(9e6); for (;;) native.wait()")).toEqual(["0", "0", "0", "0", "9"]);
  });

  test("take time for each instruction, and for the misses that go with them", async () => {
    const program = 'native.run(1, () => { for (let i = 0; i < 4000; i++); }, undefined); native.report("loop");';
    const [line] = await run({ instructionPs: 8000, missNs: 1000, missRate0: 2000 }, program);
    const { script, misses, busyUs } = parseReport(line).counts;
    expect(misses / script).toBeCloseTo(0.002, 4);
    expect(busyUs / script).toBeCloseTo(0.008 + 0.002, 4);
  });

  test("miss the cache in a loop only if it calls more functions than the cache holds", async () => {
    const missesWith = async (functions: number) => {
      const program = `const all = [${"() => {},".repeat(functions)}];
        native.run(1, () => { for (let i = 0; i < 100; i++) all[i % all.length](); }, undefined); native.report("loop");`;
      const [line] = await run({ missNs: 1000, warmFunctions: 4, coldCallMisses: 10 }, program);
      return parseReport(line).counts.misses;
    };
    expect([await missesWith(4), await missesWith(10)]).toEqual([10 * (1 + 4), 10 * (1 + 100)]);
  });

  test("on a slower chip take longer over script and drivers, but not over misses or a wire", async () => {
    const program = `native.run(1, () => { for (let i = 0; i < 4000; i++); }, undefined); native.report("loop");
      native.spend(100_000, 40_000); native.report("driver");`;
    const lines = await run({ instructionPs: 8000, missNs: 1000, missRate0: 2000, slowerPpm: 500_000 }, program);
    const [loop, driver] = lines.map((line) => parseReport(line).counts);
    expect(loop.busyUs / loop.script).toBeCloseTo(0.012 + 0.002, 4);
    expect(driver.busyUs).toBe(150 + 40);
  });
});

describe.skipIf(lacks("xtensa"))("a rectangle", SLOW, () => {
  const send = (
    times: number,
  ) => `const poco = native.handle(native, 320, 240, 1024, 512), mask = native.handle({}, 40, 40);
    native.run(1, () => {
      for (let i = 0; i < ${times}; i++) {
        poco.begin(100, 100, 50, 20);
        poco.fillRectangle(0, 0, 0, 320, 240);
        poco.drawGray(mask, 0, 140, 70, 0, 0, 40, 40);
        poco.drawGray(mask, 0, 0, 0, 0, 0, 40, 40);
        poco.end();
      }
    }, undefined);
    native.report("sent", native.microsecondsSince(0));`;
  const sent = async (model: object, times = 1) => parseReport((await run(model, send(times)))[0]);

  test("costs the core its commands and the pixels that fall in it, and its last slab then leaves alone", async () => {
    const { counts, numbers } = await sent({ rectangleNs: 100_000, fillPixelNs: 20, maskPixelNs: 200 });
    expect(counts).toMatchObject({ rectangles: 1, pixels: 1000, maskPixels: 100, busyUs: 100 + 20 + 200 });
    // The second of its two slabs is drawn while the first is sent, and then waits for it.
    expect(numbers).toEqual([100 + 20 + 400]);
  });

  test("on a slower chip costs more to draw, and no more on the wire", async () => {
    const { counts, numbers } = await sent({ rectangleNs: 100_000, fillPixelNs: 20, slowerPpm: 500_000 });
    expect([counts.busyUs, numbers[0]]).toEqual([150 + 15 + 200, 150 + 15 + 400]);
  });

  test("for a panel of three bytes a pixel is converted, and goes in more slabs", async () => {
    const { counts } = await sent({ hasWidePixels: 1, widePixelNs: 100, slabNs: 10_000, wirePixelNs: 0 });
    expect(counts.busyUs).toBe(100 + 4 * 10);
  });

  test("has its pixels swapped while the last slab leaves", async () => {
    const { counts, numbers } = await sent({ swapPixelNs: 100 });
    // Each of its two slabs takes 50 µs to swap, and 200 on the wire.
    expect([counts.busyUs, numbers[0]]).toEqual([50 + 200, 50 + 400]);
  });

  test("waits for the one before it to leave", async () => {
    const { counts, numbers } = await sent({ rectangleNs: 100_000 }, 2);
    expect([counts.busyUs, numbers[0]]).toEqual([800, 1000]);
  });
});
