import { describe, expect, test } from "vitest";
import { replayLines } from "../../../hal/hosts/virtual/replay";
import { MemoryStore } from "../../../hal/hosts/memory-store";
import { parseRecording } from "../../../hal/hosts/virtual/recording/text";
import type { Recording } from "../../../hal/hosts/virtual/recording/recording";
import { replayOnXs } from "../../../tools/meter/replay-on-xs";
import { soak } from "../../../tools/meter/soak";
import { all, lacks, SLOW } from "./tools";

const piloted = (settings: string) =>
  parseRecording(
    `seed 3735928559\n${settings}\nset pilot on\n200 coin down\n260 coin up\n600 start1 down\n660 start1 up\n25000 end`,
  );

async function expectSameOnBoth(recording: Recording, trace = true) {
  const stores = [new MemoryStore(), new MemoryStore()];
  const onNode = [...replayLines(recording, { store: stores[0], trace })];
  const onXs = await all(replayOnXs(recording, { store: stores[1], trace }));
  expect(onXs).toHaveLength(onNode.length);
  onNode.forEach((line, frame) => expect(onXs[frame]).toBe(line));
  expect(stores[1].records).toEqual(stores[0].records);
  return onXs.map((line) => JSON.parse(line));
}

describe.skipIf(lacks("host"))("Node and XS give the same hash and the same report in every frame", SLOW, () => {
  test.each(["set tuning arcade", "set tuning gentle", "set game deluxe\nset rotation 90"])(
    "of a game with %j",
    async (settings) => {
      const frames = await expectSameOnBoth(piloted(settings));
      expect(frames.at(-1).score).toBeGreaterThan(0);
      expect(new Set(frames.map((it) => it.hash)).size).toBeGreaterThan(1200);
    },
  );

  test("of mashed buttons and the service menu", async () => {
    const frames = await expectSameOnBoth((await soak({ minutes: 3, seed: 2 })).recording);
    expect([...new Set(frames.map((it) => it.mode))]).toEqual(expect.arrayContaining(["attract", "play", "service"]));
  });

  test("of a cabinet with its own switches, panel and spinner, and a coin within a stalled write", async () => {
    const hardware = "panel 240 135\nswitch slot coin normally-closed\nswitch go start1\nspinner 96\n";
    const moves =
      "100 slot up\n150 slot down\n420 slot up\n450 slot down\n900 go down\n950 go up\n2500 spin -24\n3000 end";
    const frames = await expectSameOnBoth({ ...parseRecording(hardware + moves), writeMs: 200 });
    expect(frames.at(-1)).toMatchObject({ mode: "play", credits: 1 });
  });

  test("and without a trace, in the last", async () => {
    expect(await expectSameOnBoth({ ...piloted(""), end: 5000 }, false)).toHaveLength(1);
  });
});
