import { build } from "esbuild";
import { expect, test } from "vitest";
import { parseReport } from "../../../tools/meter/frames";
import { buildXs } from "../../../tools/meter/build-xs";
import { runOnXs } from "../../../tools/meter/run";
import { packagePath } from "../../../tools/paths";
import { lacks, SLOW } from "./tools";

/** Half a minute on a field that is kept full. Only the pilot is counted, and only while it has a ship. */
const PROGRAM = `
  import { Pilot } from "./src/games/classic/pilot";
  import { Asteroid, MOST_ROCKS } from "./src/games/classic/asteroid";
  import { Cues } from "./src/kit/assets";
  import { DELUXE } from "./src/games/deluxe/deluxe";
  import { fieldFor, Game } from "./src/kit/game";
  import { ASTEROID } from "./src/games/classic/kinds";

  native.fitHeap(65536, 1 << 20, 1024);
  const game = new Game({ declaration: DELUXE, field: fieldFor(320, 240), tuning: "arcade", ships: 99, bonus: 0, seed: 1, cues: new Cues() });
  const pilot = new Pilot(game, game.world.players[0]);
  const rocks = game.mix.kindCount(ASTEROID);
  for (let flown = 0; flown < 1800; game.tick()) {
    while (rocks.count < MOST_ROCKS) game.mix.add(new Asteroid(game.world, 0, 0, rocks.count % 3));
    if (!game.scorecard.inPlay) continue;
    native.run(1, pilot.fly, pilot);
    native.report("pilot");
    flown++;
  }`;

test.skipIf(lacks("xtensa"))(
  "among 27 rocks the pilot takes under 22,000 instructions a tick on average, never 36,000, and no soft float",
  SLOW,
  async () => {
    const stdin = { contents: PROGRAM, resolveDir: packagePath() };
    const { outputFiles } = await build({ stdin, bundle: true, write: false, target: "es2022" });
    const ticks = [];
    for await (const line of runOnXs(await buildXs("xtensa"), { "program.js": outputFiles[0].text }))
      ticks.push(parseReport(line).counts);
    const costs = ticks.map(({ script }) => script);
    const mean = costs.reduce((sum, cost) => sum + cost) / costs.length;
    expect(mean).toBeGreaterThan(0);
    expect(mean).toBeLessThan(22_000);
    expect(Math.max(...costs)).toBeLessThan(36_000);
    expect(ticks.filter(({ floatOps }) => floatOps > 0)).toEqual([]);
  },
);
