import { join } from "node:path";
import { expect, it } from "vitest";
import { parseRecording } from "../../../hal/hosts/virtual/recording/text";
import { DEFAULT_BOARD, loadBoard } from "../../../tools/board/load";
import { figuresOf } from "../../../tools/meter/figures";
import { imageOf } from "../../../tools/meter/image";
import { measure } from "../../../tools/meter/measure";
import { runChecks } from "../../../tools/own-game/checks/checker";
import { loadGames } from "../../../tools/own-game/load";
import { folderOf } from "../../support/boards";
import { lacks, SLOW } from "../meter/tools";
import { probeGame } from "./support";

const STEP = 4096;

/** What the checks estimate for a game, and what the meter counts as it plays a recording. */
async function compare(parts, text) {
  const folder = folderOf({ "game.ts": probeGame(parts) });
  const { usage } = await runChecks([join(folder, "game.ts")], { width: 320, height: 240 });
  const image = imageOf(loadBoard(DEFAULT_BOARD), await loadGames([folder]));
  const measurement = await measure(image, { name: "probe", recording: parseRecording(`set coinage free\n${text}`) });
  return { estimate: usage.games[0], metered: figuresOf(measurement) };
}

it.skipIf(lacks("xtensa"))(
  "a game that nearly fills the memory leaves about as much as the checks say",
  SLOW,
  async () => {
    const { estimate, metered } = await compare(
      {
        top: `class Stone extends Solid {
        static override readonly nature: Nature = new Nature<Stone>([STEADY]);
        constructor(at: number) { super((at % 12) * RADIUS * 6, rubble.divide(at, 12) * RADIUS * 5, 0, 0, RADIUS, LOOK.pose(0)); }
      }`,
        update: `if (this.age === 1) { transaction.add(new rubble.ScoreKeeper(this.world)); this.world.scorecard.startLife(); }
        if (this.age <= 28) for (let i = 0; i < 4; i++) transaction.add(new Stone(4 * this.age + i));
        if (this.age === 30) transaction.add(new rubble.Score(0, -1));`,
      },
      "100 start2 down\n200 start2 up\n8500 service down\n8600 service up\n9000 fire down\n9100 fire up\n9500 end",
    );
    const { used, room } = estimate.memory;
    // The checks keep in hand what the meter leaves out: Piu's 8 KB, and 5 KB for the board with the most drivers.
    expect(metered.freeRam - (room - used)).toBeGreaterThan(3 * STEP);
    expect(metered.freeRam - (room - used)).toBeLessThan(9 * STEP);
  },
);

it.skipIf(lacks("xtensa"))("a long tick takes about as long as the checks say", SLOW, async () => {
  const { estimate, metered } = await compare(
    {
      members:
        "cells = new Array(64).fill(1); total = 0; at(i: number): number { return i < 0 ? 0 : this.cells[i & 63]; }",
      update: `if (this.age === 40) for (let i = 0; i < 2000; i++) this.total += this.at(i) + (i & 15 ? 0 : rubble.lengthOf(i << 16, RADIUS) & 1);`,
    },
    "100 start1 down\n200 start1 up\n2500 end",
  );
  const ratio = estimate.tick.used / metered.ms.max;
  expect([ratio > 0.5, ratio < 2], `${estimate.tick.used} ms against ${metered.ms.max}`).toEqual([true, true]);
});
