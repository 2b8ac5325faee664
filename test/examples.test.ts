import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { runChecks } from "../tools/own-game/checks/checker";
import { entriesIn } from "../tools/own-game/folder";
import { packagePath } from "../tools/paths";
import { runTestsIn } from "./tools/own-game/support";

const folders = readdirSync(packagePath("examples")).map((name) => packagePath("examples", name));

it("the examples pass the checks, all in one cabinet", async () => {
  const { usage } = await runChecks(entriesIn(folders), { width: 320, height: 240 });
  expect(usage.games).toHaveLength(folders.length);
});

it.each(readdirSync(packagePath("examples")))("the example %s passes its own tests", async (example) => {
  expect(await runTestsIn(packagePath("examples", example))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/pass [1-9]/),
  });
});
