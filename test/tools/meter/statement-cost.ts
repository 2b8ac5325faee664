import { parseReport } from "../../../tools/meter/counts";
import { buildEngine } from "../../../tools/meter/engine";
import { runOnXs } from "../../../tools/meter/run";

export interface StatementCost {
  readonly instructions: number;
  readonly floatOps: number;
}

const TURNS = 100;

/** What each statement costs on Xtensa, as the mean of many turns of a loop less the loop. `setup` declares locals. */
export async function statementCosts(setup: string, statements: readonly string[]): Promise<StatementCost[]> {
  const loops = ["", ...statements].map(
    (statement) => `
      native.collectGarbage();
      native.run(1, () => { ${setup}; for (let turn = 0; turn < ${TURNS}; turn++) { ${statement}; } }, undefined);
      native.report("loop");`,
  );
  const program = ["native.fitHeap(65536, 1 << 20, 1024);", ...loops].join("\n");
  const runs = [];
  for await (const line of runOnXs(await buildEngine("xtensa"), { "program.js": program }))
    runs.push(parseReport(line).counts);
  const [empty, ...rest] = runs;
  return rest.map(({ script, floatOps }) => ({
    instructions: Math.round((script - empty.script) / TURNS),
    floatOps: (floatOps - empty.floatOps) / TURNS,
  }));
}
