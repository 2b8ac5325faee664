import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import ts from "typescript";
import { expect, it } from "vitest";
import { Cues } from "../../src/game/cues";
import { fieldFor } from "../../src/game/field-shape";
import { FIRE, Stick } from "../../src/game/stick";
import { units } from "../../src/game/units";
import { folderOf } from "../support/boards";

it("the tutorial's comet is one new file and one line in the Quarter, type-checks, and plays", async () => {
  const [comet, line] = [...readFileSync("docs/adding-an-object.md", "utf8").matchAll(/```ts\n(.*?)```/gs)].map(
    (it) => it[1],
  );
  const folder = folderOf();
  for (const part of ["core", "art", "game"]) cpSync(`src/${part}`, join(folder, part), { recursive: true });
  const quarter = readFileSync("src/game/quarter.ts", "utf8").replace(/(?=transaction.add\(new Thumper)/, line);
  writeFileSync(join(folder, "game/comet.ts"), comet);
  writeFileSync(join(folder, "game/quarter.ts"), `import { Comet } from "./comet";\n${quarter}`);

  const entry = join(folder, "entry.ts");
  writeFileSync(entry, 'export * from "./game/game"; export * from "./game/classic";');
  const options = { strict: true, noImplicitOverride: true, lib: ["lib.es2023.d.ts"], types: [], noEmit: true };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([entry], options));
  expect(faults.map((it) => ts.flattenDiagnosticMessageText(it.messageText, "\n"))).toEqual([]);

  const outfile = join(folder, "game.mjs");
  await build({ entryPoints: [entry], bundle: true, format: "esm", outfile });
  const { Game, CLASSIC } = await import(pathToFileURL(outfile).href);

  /** Puts the ship in the comet's way, while a second wave is awaited. */
  function ambush(pressed) {
    const stick = new Stick();
    const game = new Game({
      declaration: CLASSIC,
      field: fieldFor(320, 240),
      tuning: "arcade",
      ships: 3,
      bonus: 0,
      seed: 1,
      stick,
      cues: new Cues(),
    });
    game.scorecard.wave = 1;
    for (let tick = 0; tick < 100; tick++) {
      if (tick === 30) Object.assign(game.ship, { x: units(300), y: units(192), heading: 32768 });
      stick.pressed = tick === 31 ? pressed : 0;
      game.tick();
    }
    return { score: game.score, ships: game.ships };
  }
  expect(ambush(FIRE)).toEqual({ score: 500, ships: 3 });
  expect(ambush(0)).toEqual({ score: 500, ships: 2 });
});
