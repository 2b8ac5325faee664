import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { bundleTests } from "../tools/own-game/bundle";
import { runChecks } from "../tools/own-game/checks/checker";
import { entriesIn } from "../tools/own-game/folder";
import { packagePath } from "../tools/paths";
import { folderOf } from "./support/boards";

const folders = readdirSync(packagePath("examples")).map((name) => packagePath("examples", name));

it("the examples pass the checks, all in one cabinet", async () => {
  const { usage } = await runChecks(entriesIn(folders), { width: 320, height: 240 });
  expect(usage.games).toHaveLength(folders.length);
});

it.each(readdirSync(packagePath("examples")))("the example %s passes its own tests", async (example) => {
  const folder = packagePath("examples", example);
  const tests = readdirSync(folder).flatMap((name) => (name.endsWith(".test.js") ? `${folder}/${name}` : []));
  const { status, stdout } = spawnSync(process.execPath, await bundleTests(tests, folderOf({})), { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/pass [1-9]/) });
});
