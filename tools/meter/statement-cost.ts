import { buildEngine } from "./engine";
import { runOnXs } from "./run";

export interface StatementCost {
  readonly instructions: number;
  readonly floatOps: number;
}

const TURNS = 100;

/** What each statement costs on Xtensa, as the mean of many turns of a loop less the loop. `setup` declares locals. */
export async function statementCosts(setup: string, statements: readonly string[]): Promise<StatementCost[]> {
  const loops = ["", ...statements].map(
    (statement) => `(function () {
      ${setup};
      native.collectGarbage();
      native.charge(1);
      for (let turn = 0; turn < ${TURNS}; turn++) { ${statement}; }
      native.charge(0);
      native.report("loop");
    })();`,
  );
  const program = ["native.fitHeap(65536, 1 << 20, 1024);", ...loops].join("\n");
  const totals: number[][] = [];
  for await (const line of runOnXs(await buildEngine("xtensa"), { "program.js": program })) {
    totals.push(line.split(" ").slice(1).map(Number));
  }
  const [[empty], ...rest] = totals;
  return rest.map(([script, , floatOps]) => ({
    instructions: Math.round((script - empty) / TURNS),
    floatOps: floatOps / TURNS,
  }));
}
