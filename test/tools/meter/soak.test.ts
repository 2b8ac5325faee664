import { describe, expect, test } from "vitest";
import { replay } from "../../../hal/hosts/virtual/replay";
import { parseRecording, writeRecording } from "../../../hal/hosts/virtual/recording/text";
import { FIXED_HEAP, soak } from "../../../tools/meter/soak";
import { lacks, SLOW } from "./tools";

describe.skipIf(lacks("host"))("the soak", SLOW, () => {
  test("finds no fault in half an hour that visits every mode, and its recording plays the same half hour", async () => {
    const { failure, modes, games, recording, freshBytes } = await soak({ minutes: 30, seed: 1 });
    expect(failure).toBeUndefined();
    expect(Object.keys(modes).sort()).toEqual(["attract", "gameOver", "initials", "play", "ready", "service"]);
    expect(games).toBeGreaterThan(3);
    expect(Math.min(...freshBytes)).toBeGreaterThan(0);

    const replayed = {};
    for (const { firmware } of replay(parseRecording(writeRecording(recording)))) {
      replayed[firmware.cabinet.mode] = (replayed[firmware.cabinet.mode] ?? 0) + 1;
    }
    expect(replayed).toEqual(modes);
  });

  test("fails when the stack is too small", async () => {
    const { failure } = await soak({ minutes: 1, seed: 1, creation: { ...FIXED_HEAP, stack: 16 } });
    expect(failure).toMatch(/out of stack/);
  });
});
